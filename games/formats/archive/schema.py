"""The archive's parts. A change of meaning here needs a new `VERSION`, and the old one kept."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field

from games.rules.limits import MAX_HAND, MAX_PLAYERS, MAX_POINTS, MAX_ROUNDS
from games.rules.text import clean_date, clean_name, clean_note

FORMAT = "family-scoreboard-archive"
VERSION = 2

Id = Annotated[str, Field(pattern="^[a-z2-7]{12}$")]
Name = Annotated[str, AfterValidator(clean_name)]
Label = Annotated[str, AfterValidator(lambda text: clean_name(text, optional=True))]
Note = Annotated[str, AfterValidator(clean_note)]
Text = Annotated[str, Field(pattern="^[^\x00]*$")]
Date = Annotated[str, AfterValidator(clean_date)]
Day = Annotated[Date, Field(min_length=10)]
Points = Annotated[int, Field(ge=-MAX_POINTS, le=MAX_POINTS)]
Total = Annotated[int, Field(ge=-MAX_POINTS * MAX_ROUNDS, le=MAX_POINTS * MAX_ROUNDS)]
RoundNumber = Annotated[int, Field(ge=1, le=MAX_ROUNDS)]
RoundKey = Annotated[str, Field(pattern="^[1-9][0-9]{0,3}$")]
SeatIndex = Annotated[int, Field(ge=0, lt=MAX_PLAYERS)]
Start = Literal["average", "worst", "zero"]
EntryRevision = Annotated[int, Field(ge=0, le=2_000_000_000)]
GameRevision = Annotated[int, Field(ge=0, le=2**53)]


def _in_range(moment: Any) -> Any:
    """A day's margin at each end, so that it can be shown in any time zone."""
    if not 1 < moment.year < 9999:
        raise ValueError("the year is out of range")
    return moment


Moment = Annotated[AwareDatetime, AfterValidator(_in_range)]


class Part(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Player(Part):
    id: Id
    name: Name
    colour: Text
    archived: bool = False
    merged_into: Id | None = None
    merged_seats: list[Id] = []


class HouseRules(Part):
    id: Id
    name: Name
    rules: dict[str, Any]


class Night(Part):
    date: Day
    title: Label = ""
    place: Label = ""
    note: Note = ""


class Occasion(Part):
    id: Id
    title: Name
    first_night: Day
    last_night: Day
    place: Label = ""
    note: Note = ""


class Seating(Part):
    first_round: RoundNumber = 1
    last_round: RoundNumber | None = None
    start: Start = "zero"
    carried: Total | None = None
    won: bool = False


class Seat(Seating):
    id: Id
    name: Name
    #: The other players of a team, of which `name` is the first.
    partners: list[Name] = []
    # For other programs. An import works these out again.
    total: int | None = None
    place: int | None = None


class Play(Part):
    kind: (
        Literal["out", "leftovers", "hand", "rows", "places", "bids", "points", "sat_out"] | None
    ) = None
    cards: Annotated[str, Field(max_length=4 * (MAX_HAND + 1))] = ""
    typed: Points | None = None
    buys: Annotated[int, Field(ge=0, le=MAX_HAND)] = 0
    adjust: Points = 0
    note: Note = ""
    order: Points = 0
    outcome: Annotated[str, Field(max_length=250)] = ""


class Entry(Play):
    """With no kind, a cell that was cleared."""

    round: RoundNumber
    seat: SeatIndex
    revision: EntryRevision = 1
    by: Text = ""
    at: Moment | None = None
    shown: Annotated[Text, Field(max_length=4 * (MAX_HAND + 1))] = ""
    # For other programs.
    points: int | None = None


_Plain = Text | bool | Total | None
_Item = dict[Text, _Plain | dict[Text, _Plain]]


class Change(Part):
    id: Id
    revision: GameRevision
    by: Text
    at: Moment
    #: Version 1 has no action, only its summary. From version 2 that is for other programs.
    action: Text = ""
    arguments: dict[Text, _Plain | list[Text | _Item]] = Field(default_factory=dict)
    undoes: bool = False
    summary: Text = ""
    before: dict[str, Any] = Field(default_factory=dict)
    after: dict[str, Any] = Field(default_factory=dict)


class SeatFact(Seating):
    player_id: Id
    partners: Annotated[list[Id], Field(max_length=MAX_PLAYERS)] = []
    position: Annotated[int, Field(ge=0, le=MAX_ROUNDS)]


class GameFacts(Part):
    """What a change can set on the game itself."""

    rules: dict[str, Any] = Field(default_factory=dict)
    played_on: Date = ""
    stopped_after: RoundNumber | None = None
    abandoned: bool = False
    deleted: bool = False
    shows_chances: bool = True
    note: Note = ""
    table_name: Label = ""
    #: Seat ids by round number.
    dealers: dict[RoundKey, Id] = Field(default_factory=dict)
    #: Which player of such a seat deals, where it is not the first.
    dealing_partners: dict[RoundKey, SeatIndex] = {}


class Game(GameFacts):
    id: Id
    rules: dict[str, Any]
    started_at: Moment
    totals_only: bool = False
    shelved: bool = False
    rematch_of: Id | None = None
    source_key: Id | Literal[""] = ""
    revision: GameRevision = 0
    seats: list[Seat]
    entries: list[Entry] = Field(default_factory=list)
    changes: list[Change] = Field(default_factory=list)
    # For other programs.
    status: str = ""


class Household(Part):
    """All that is not a game."""

    family_name: Label = ""
    players: list[Player] = []
    house_rules: list[HouseRules] = []
    nights: list[Night] = []
    occasions: list[Occasion] = []
