"""One game, loaded whole."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType

from django.db import transaction
from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext as _

from games.analysis.sheet import Sheet
from games.errors import NotFound
from games.models import Change, Entry, Game, Partner, Player, Seat
from games.rules.family import Rules
from games.rules.play import Play
from games.rules.presets import stored_rules
from games.rules.teams import round_the_table
from games.rules.text import name_key
from games.selectors.cache import Cache
from games.selectors.versions import Version, version_of

# In entries: about a hundred games in play.
_ROOM, _ENTRIES_WORTH_A_TABLE = 10_000, 20
_tables: Cache["Table"] = Cache(_ROOM)


@dataclass(frozen=True)
class Table:
    """Requests share it, so its rows are never altered. A write works on a `draft`."""

    game: Game
    seats: Sequence[Seat]
    #: By round and seat id.
    entries: Mapping[tuple[int, str], Entry]

    @cached_property
    def rules(self) -> Rules:
        return stored_rules(self.game.rules)

    @cached_property
    def sheet(self) -> Sheet:
        plays: dict[int, dict[str, Play]] = {}
        # Sorted, so that a table that was kept reads just as one that is loaded.
        for (number, seat_id), entry in sorted(self.entries.items()):
            if play := entry.play:
                plays.setdefault(number, {})[seat_id] = play
        dealers = {int(number): seat for number, seat in self.game.dealers.items()}
        ending = self.game.stopped_after, self.game.totals_only
        return Sheet(self.rules, tuple(self.seats), plays, dealers, *ending)

    @cached_property
    def last_change(self) -> Change | None:
        return self.game.changes.filter(revision__lte=self.game.revision).first()

    def draft(self) -> "Draft":
        return Draft(copy(self.game), [copy(seat) for seat in self.seats], dict(self.entries))

    def seat(self, seat_id: str) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise NotFound(_("That player is not in this game."))

    def name(self, seat_id: str) -> str:
        return self.seat(seat_id).name

    @property
    def players(self) -> list[Player]:
        """Everyone who has sat here, in their order round the table."""
        return round_the_table([seat.players for seat in self.seats])

    @property
    def has_teams(self) -> bool:
        return any(seat.partners for seat in self.seats)

    def seat_of(self, player_id: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.has(player_id)), None)

    def dealing_player(self, number: int) -> Player | None:
        """The deal passes round the table, so a team's players take its turns one after another."""
        seats = {seat.id: seat for seat in self.seats}
        lap, last = 0, None
        for each, seat_id in enumerate(self.sheet.dealers(number), start=1):
            if seat_id is None:
                continue
            if self.game.dealers.get(str(each)) in seats:
                lap = self.game.dealing_partners.get(str(each), 0)
            elif last and seats[seat_id].position <= last.position:
                lap += 1
            last = seats[seat_id]
        return last.players[lap % len(last.players)] if last else None

    def dealer_name(self, number: int) -> str:
        """Empty until a dealer has been named."""
        return player.name if (player := self.dealing_player(number)) else ""

    def entry(self, number: int, seat_id: str) -> Entry:
        """A blank, unsaved entry at revision 0 for a cell that nobody has touched."""
        return self.entries.get((number, seat_id)) or Entry(seat_id=seat_id, round=number)

    def seat_named(self, name: str) -> Seat | None:
        """The seat of the player with this name."""
        key = name_key(name)
        return next((s for s in self.seats if any(p.name_key == key for p in s.players)), None)


@dataclass(frozen=True)
class Draft(Table):
    """A copy to change. Its entries are still shared, so each is replaced and not altered."""

    seats: list[Seat]
    entries: dict[tuple[int, str], Entry]

    def as_table(self) -> Table:
        seats = tuple(sorted(self.seats, key=lambda seat: seat.position))
        return Table(self.game, seats, MappingProxyType(self.entries))


def find_table(game_id: str, *, deleted_too: bool = False) -> Table:
    return find_table_and_version(game_id, deleted_too=deleted_too)[0]


def find_table_and_version(game_id: str, *, deleted_too: bool = False) -> tuple[Table, Version]:
    """All of one revision, without a lock."""
    version = version_of(game_id, deleted_too=deleted_too)
    while (table := _tables.get(game_id, version)) is None:
        game = Game.objects.filter(id=game_id).first()
        table = load_table(game) if game else None
        began_at, version = version, version_of(game_id, deleted_too=deleted_too)
        if table and began_at == version:  # Else a write landed in between.
            remember_table(table, version)
            break
    return table, version


def remember_table(table: Table, version: Version) -> None:
    """Not before it is committed, since a revision that was rolled back is used again."""
    size = len(table.entries) + _ENTRIES_WORTH_A_TABLE
    transaction.on_commit(lambda: _tables.put(table.game.id, version, table, size))


def seats_with_players() -> QuerySet[Seat]:
    partners = Prefetch("partner_set", Partner.objects.select_related("player"), to_attr="partners")
    # It fills the cached property of that name.
    return Seat.objects.select_related("player").prefetch_related(partners)  # type: ignore[no-redef]


def load_table(game: Game) -> Table:
    seats = list(seats_with_players().filter(game_id=game.id))
    entries = Entry.objects.filter(seat_id__in=[seat.id for seat in seats])
    return Draft(game, seats, {(entry.round, entry.seat_id): entry for entry in entries}).as_table()
