"""What can be shared: one game, one night or one occasion. All answer the same few questions."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.drawing.poster import Poster, PosterRow
from games.models import Game, Occasion, Player, Status
from games.rules.teams import team_name
from games.selectors.games import with_seats
from games.selectors.gatherings.nights import GameNight, find_game_night
from games.selectors.gatherings.occasions import find_occasion, games_of
from games.selectors.tables import Table, find_table
from games.web.families.registry import family_of
from games.web.history.standings import Standings, night_standings, occasion_standings
from games.web.http.filters import initial, played
from games.web.occasions.days import days_of
from games.web.table.banner import banner
from games.web.table.result import result_context
from games.web.table.sheet_rows import sheet_context

#: An occasion's shared page lists only the latest.
_MOST_GAMES = 100


def _row(place: int | None, players: Sequence[Player], remark: str, score: str) -> PosterRow:
    name = team_name(player.name for player in players)
    (letter, colour), *partners = [(initial(player.name), player.colour) for player in players]
    return PosterRow(str(place or "–"), letter, name, colour, remark, score, place == 1, partners)


def _heading(poster: Poster) -> list[str]:
    verdict = ", ".join(filter(None, [poster.verdict, poster.margin]))
    return [poster.occasion, verdict.replace(", by ", " by "), ""]


def _line(row: PosterRow, *, with_remark: bool) -> str:
    figure = f": {row.figure}" if row.figure else ""
    remark = f" ({row.remark})" if with_remark and row.remark else ""
    return f"{row.place}. {row.name}{figure}{remark}"


@dataclass
class SharedGame:
    table: Table
    template = "sharing/game.html"
    kind = "game"
    night = ""
    occasion_id = None

    @property
    def game_id(self) -> str:
        return self.table.game.id

    @property
    def url(self) -> str:
        return self.table.game.get_absolute_url()

    @property
    def date(self) -> str:
        return self.table.game.night or self.table.game.played_on

    @cached_property
    def context(self) -> dict[str, Any]:
        table, sheet = self.table, self.table.sheet
        context = sheet_context(table) | result_context(table)
        if playing := table.game.status == Status.PLAYING:
            notes = family_of(table.rules).seat_notes(table)
            context["standings"] = [
                (seat, notes.get(seat.id) or remark) for seat, remark in context["standings"]
            ]
        return context | {
            "game": table.game,
            "playing": playing,
            "banner": banner(table, sheet.current, sheet.dealer(sheet.current)),
        }

    @cached_property
    def poster(self) -> Poster:
        shown = self.context
        rows = [
            _row(seat.place, seat.players, note, "" if seat.total is None else str(seat.total))
            for seat, note in shown["standings"]
        ]
        heading = shown["occasion"], shown["verdict"], shown["margin"]
        return Poster(*heading, rows, shown["race"], shown["highlights"])

    @property
    def text(self) -> str:
        """To paste into a chat. Where the totals do not explain the places, the remarks do."""
        poster, explain = self.poster, not self.table.sheet.by_totals
        lines = [*_heading(poster), *(_line(row, with_remark=explain) for row in poster.rows)]
        return "\n".join([*lines, "", *(f"★ {each}" for each in poster.highlights)]).strip()


class SharedStandings(ABC):
    template = "sharing/standings.html"
    game_id = None

    @property
    @abstractmethod
    def standings(self) -> Standings: ...

    @abstractmethod
    def heading(self) -> tuple[list[str], str, int]:
        """What it is, in parts; a headline for before any game has ended; how many games."""

    @cached_property
    def poster(self) -> Poster:
        standings, (parts, headline, count) = self.standings, self.heading()
        return Poster(
            " · ".join(filter(None, parts)),
            standings.verdict or headline,
            ngettext("{count:,} game", "{count:,} games", count).format(count=count),
            [_row(row.place, [row.player], words, row.score) for row, words in standings.lines],
            highlights=[standings.method] if standings.rows else [],
        )

    @property
    def text(self) -> str:
        poster = self.poster
        rows = (_line(row, with_remark=True) for row in poster.rows)
        return "\n".join([*_heading(poster), *rows, "", *poster.highlights]).strip()

    def _context(self, note: str, games: Sequence[Game], *, undated: bool) -> dict[str, Any]:
        shown = {"poster": self.poster, "standings": self.standings}
        return shown | {"note": note, "games": games, "undated": undated}


@dataclass
class SharedNight(SharedStandings):
    game_night: GameNight
    kind = "night"
    occasion_id = None

    @property
    def night(self) -> str:
        return self.game_night.night.date

    date = night

    @property
    def url(self) -> str:
        return reverse("night", args=[self.night])

    @property
    def standings(self) -> Standings:
        return night_standings(self.game_night)

    def heading(self) -> tuple[list[str], str, int]:
        night, count = self.game_night.night, len(self.game_night.games)
        return [night.title, played(night.date), night.place], _("Game night"), count

    @property
    def context(self) -> dict[str, Any]:
        return self._context(self.game_night.night.note, self.game_night.games, undated=True)


@dataclass
class SharedOccasion(SharedStandings):
    occasion: Occasion
    kind = "occasion"
    night = ""

    @property
    def occasion_id(self) -> str:
        return self.occasion.id

    @property
    def date(self) -> str:
        return self.occasion.first_night

    @property
    def url(self) -> str:
        return self.occasion.get_absolute_url()

    @property
    def standings(self) -> Standings:
        return occasion_standings(self.occasion)

    def heading(self) -> tuple[list[str], str, int]:
        about = self.occasion
        parts = [about.title, days_of(about), about.place]
        return parts, _("No result yet"), games_of(about).count()

    @property
    def context(self) -> dict[str, Any]:
        games = list(with_seats(games_of(self.occasion))[:_MOST_GAMES])
        return self._context(self.occasion.note, games, undated=False)


Shareable = SharedGame | SharedNight | SharedOccasion


def find_shareable(
    game_id: str | None = None, date: str = "", occasion_id: str | None = None
) -> Shareable:
    if game_id:
        return SharedGame(find_table(game_id))
    if occasion_id:
        return SharedOccasion(find_occasion(occasion_id))
    return SharedNight(find_game_night(date))
