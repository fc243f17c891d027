"""What importing a file would do, worked out without changing anything."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING

from django.utils import timezone
from django.utils.translation import gettext as _

from games.analysis.sheet import Sheet
from games.formats.checks import refuse_unsound
from games.formats.document import Options, PastGame, Reading, Remark
from games.models import Game, Partner, Player, Seat
from games.models.ids import id_from
from games.rules.errors import Refusal
from games.rules.limits import MAX_FILE_BYTES
from games.rules.text import clean_name, name_key
from games.selectors.players import players_by_name
from games.services.bulk import seats_of, sheet_of

if TYPE_CHECKING:
    from games.formats.archive.read import Archive

#: How many games a preview shows, and how many more if there is something new to say of them.
MOST_SHOWN, MOST_REMARKED = 30, 100

#: A game's date, and each player's folded name with their total.
Outcome = tuple[str, frozenset[tuple[str, int | None]]]


@dataclass(frozen=True)
class ShownGame:
    past: PastGame
    sheet: Sheet
    is_new: bool


@dataclass
class Name:
    """A name in the file."""

    written: str
    #: Who that is taken to be, and their row if they have one yet.
    meant: str
    player: Player | None
    games: int = 0


@dataclass
class Plan:
    reading: Reading
    archive: "Archive | None" = None
    made_at: datetime.datetime = field(default_factory=timezone.now)
    #: By folded name.
    names: dict[str, Name] = field(default_factory=dict)
    #: For each game of the file, its source key; None for one that is here already.
    keys: list[str | None] = field(default_factory=list)
    shown: list[ShownGame] = field(default_factory=list)
    disagreements: list[str] = field(default_factory=list)
    unfinished: int = 0
    #: How many new games have each date.
    dates: Counter[str] = field(default_factory=Counter)

    def games(self) -> Iterator[PastGame]:
        return self.archive.games() if self.archive else iter(self.reading.games)

    @property
    def known(self) -> int:
        return self.keys.count(None)

    @property
    def new(self) -> int:
        return len(self.keys) - self.known


def refuse_large_file(size: int) -> None:
    if size > MAX_FILE_BYTES:
        message = _("A file can be at most {mb} MB.")
        raise Refusal("too_large", message.format(mb=MAX_FILE_BYTES >> 20))


def plan_file(data: bytes, name: str, options: Options, meant: Mapping[str, str]) -> Plan:
    """`meant` says who a name in the file is, where that is not the player of that name."""
    from games.formats.archive.read import read_archive
    from games.formats.reading import read_file

    refuse_large_file(len(data))
    archive = read_archive(data)
    reading = Reading() if archive else read_file(data, name, options)
    return work_out(Plan(reading, archive), meant)


def work_out(plan: Plan, meant: Mapping[str, str]) -> Plan:
    names, stored = _Names(plan, meant), _Stored()
    copies: Counter[str] = Counter()
    said: set[str] = set()
    for past in plan.games():
        refuse_unsound(past)
        people = names.at_the_table(past)
        sheet = sheet_of(past, seats_of(past, map(str, range(len(past.seats)))))
        totals = [sheet.known_total(seat) for seat in sheet.seats]
        key = _source_key(past, totals, copies)
        outcome = (
            past.played_on,
            frozenset(
                (person, total)
                for team, total in zip(people, totals, strict=True)
                for person in team
            ),
        )
        is_new = not stored.take(past, key, outcome)
        plan.keys.append(key if is_new else None)
        plan.unfinished += is_new and not (sheet.is_over or past.abandoned)
        plan.dates[past.played_on] += is_new
        plan.disagreements += [f"{past.found_at}: {each}" for each in past.disagreements]
        # A remark that every game has must not crowd out the one that a single game has.
        has_news = bool(past.disagreements) or not said.issuperset(past.remarks)
        if len(plan.shown) < (MOST_SHOWN + MOST_REMARKED if has_news else MOST_SHOWN):
            plan.shown.append(ShownGame(past, sheet, is_new))
            said.update(past.remarks)
    return plan


def _source_key(past: PastGame, totals: list[int | None], copies: Counter[str]) -> str:
    """The same at each import of a file. Two games that are written alike stay two games."""
    if past.records:
        return past.records.source_key
    if past.source_id:
        return id_from(past.source_id)
    seats = zip(past.seats, totals, strict=True)
    content = id_from(past.played_on, sorted((name_key(s.label), str(t), s.won) for s, t in seats))
    copies[content] += 1
    return id_from(content, copies[content])


class _Names:
    """Fills in `plan.names` as the games go by."""

    def __init__(self, plan: Plan, meant: Mapping[str, str]) -> None:
        self.plan, self.players, self.key = plan, players_by_name(), cache(name_key)
        self.meant = {name_key(name): person for name, person in meant.items() if person.strip()}
        by_id = {player.id: player.name for player in Player.objects.only("name")}
        for player in plan.archive.household.players if plan.archive else ():
            if player.id in by_id:  # The same person, though perhaps renamed since.
                self.meant.setdefault(name_key(player.name), by_id[player.id])
            if not player.merged_into:
                self.find(player.name)

    def find(self, written: str) -> Name:
        key = self.key(written)
        if key not in self.plan.names:
            meant = clean_name(self.meant.get(key, written))
            player = self.players.get(name_key(meant))
            self.plan.names[key] = Name(written, player.name if player else meant, player)
        return self.plan.names[key]

    def at_the_table(self, past: PastGame) -> list[list[str]]:
        """Who each seat's players are taken to be."""
        people: dict[str, Name] = {}
        for name in (self.find(written) for seat in past.seats for written in seat.names):
            name.games += 1
            if other := people.get(self.key(name.meant)):
                doubt = Remark(
                    "names",
                    f"{other.written} and {name.written} sat in the same game, "
                    f"so they can't both be {name.meant}.",
                )
                if doubt not in self.plan.reading.doubts[:MOST_SHOWN]:
                    self.plan.reading.doubts.append(doubt)
            people[self.key(name.meant)] = name
        return [[self.key(self.find(each).meant) for each in seat.names] for seat in past.seats]


class _Stored:
    """The games that are here, each of which can stand for one game of the file."""

    def __init__(self) -> None:
        games = list(
            Game.objects.order_by().values_list("id", "source_key", "played_on", "deleted")
        )
        self.ids = {game_id for game_id, *_rest in games}
        self.by_key = {key: game_id for game_id, key, *_rest in games if key}
        self.taken: set[str] = set()
        seats = defaultdict(list)
        rows = Seat.objects.order_by().values_list("game_id", "player__name_key", "total")
        partners = Partner.objects.order_by().values_list(
            "seat__game_id", "player__name_key", "seat__total"
        )
        for game_id, person, total in chain(rows, partners):
            seats[game_id].append((person, total))
        self.by_outcome: dict[Outcome, list[str]] = defaultdict(list)
        for game_id, _key, played_on, deleted in games:
            if not deleted:
                self.by_outcome[played_on, frozenset(seats[game_id])].append(game_id)

    def take(self, past: PastGame, key: str, outcome: Outcome) -> bool:
        """Whether this game is here. One with no id is known by its date, players and totals."""
        if past.source_id in self.ids:
            return True
        if key in self.by_key:
            self.taken.add(self.by_key[key])
            return True
        if past.source_id:
            self.ids.add(past.source_id)
            return False
        alike = self.by_outcome.get(outcome, [])
        while alike:
            if alike.pop() not in self.taken:
                return True
        return False
