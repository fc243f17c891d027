"""What a rules page is made of. The guide shows every block, the cheat sheet the `brief` ones."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from games.rules.cards import Cards


@dataclass(frozen=True)
class Fact:
    shape: ClassVar[str] = "fact"

    text: str
    brief: bool = False


@dataclass(frozen=True)
class Choice:
    """Something the scoreboard settled because published rules do not."""

    shape: ClassVar[str] = "choice"
    brief: ClassVar[bool] = False

    text: str


@dataclass(frozen=True)
class Grid:
    """A table whose first column names its rows."""

    shape: ClassVar[str] = "grid"

    heads: Sequence[str]
    rows: Sequence[Sequence[object]]
    brief: bool = True
    #: Cells hold phrases rather than figures.
    wordy: bool = False


@dataclass(frozen=True)
class Group:
    cards: Cards
    label: str = ""
    note: str = ""


@dataclass(frozen=True)
class Example:
    """The caption only describes the cards. Whatever judges them comes from the rules code."""

    shape: ClassVar[str] = "example"

    caption: str
    groups: Sequence[Group]
    verdict: str = ""
    allowed: bool = True
    wild: str | None = None
    brief: bool = False


Block = Fact | Choice | Grid | Example


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Block]


def sections(blocks: Mapping[str, Iterable[Block]]) -> list[Section]:
    made = [Section(title, list(each)) for title, each in blocks.items()]
    return [section for section in made if section.blocks]


def in_brief(full: Iterable[Section]) -> list[Section]:
    cut = [replace(each, blocks=[b for b in each.blocks if b.brief]) for each in full]
    return [section for section in cut if section.blocks]


def house_rules(here: Mapping[str, object], usual: Mapping[str, object]) -> list[Block]:
    """Where these settings part from the preset's."""
    rows = [(name, value, usual.get(name, "–")) for name, value in here.items()]
    changed = [row for row in rows if row[1] != row[2]]
    if not changed:
        return []
    return [
        Fact("These differ from the usual game. The rest of this page already follows them."),
        Grid(("Rule", "Here", "Usually"), changed, brief=False, wordy=True),
    ]


def yes_or_no(switch: bool) -> str:
    return "Yes" if switch else "No"


TIES = "Equal totals share a place."
SITTING_OUT = Fact(
    "Someone who sits a round out takes that round's worst score, without anyone's adjustment, "
    "unless the table types another."
)
FIRST_DEALER = Fact(
    "Everyone draws a card, and the lowest deals first, with aces low. After each round the deal "
    "moves one seat to the left."
)
