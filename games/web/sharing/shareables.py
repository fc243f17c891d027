"""What can be shared: one game, or one night. Both answer the same few questions."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.urls import reverse

from games.analysis.sheet import share_places
from games.drawing.poster import Poster, PosterRow
from games.models import Player, Status
from games.rules.words import counted, listed
from games.selectors.nights import GameNight, find_game_night
from games.selectors.tables import Table, find_table
from games.web.http.filters import figure, initial, played
from games.web.table.banner import banner
from games.web.table.result import result_context
from games.web.table.sheet_rows import sheet_context


def _row(place: int | None, player: Player, remark: str, score: str) -> PosterRow:
    name = player.name
    return PosterRow(
        str(place or "–"), initial(name), name, player.colour, remark, score, place == 1
    )


@dataclass
class SharedGame:
    table: Table
    template = "sharing/game.html"
    night = ""

    @property
    def game_id(self) -> str:
        return self.table.game.id

    @property
    def url(self) -> str:
        return self.table.game.get_absolute_url()

    @property
    def date(self) -> str:
        return self.table.game.played_on

    @cached_property
    def context(self) -> dict[str, Any]:
        table, sheet = self.table, self.table.sheet
        return {
            **sheet_context(table),
            **result_context(table),
            "game": table.game,
            "playing": table.game.status == Status.PLAYING,
            "banner": banner(table, sheet.current, sheet.dealer(sheet.current)),
        }

    @cached_property
    def poster(self) -> Poster:
        shown = self.context
        rows = [
            _row(seat.place, seat.player, note, figure(seat.total))
            for seat, note in shown["standings"]
        ]
        heading = shown["occasion"], shown["verdict"], shown["margin"]
        return Poster(*heading, rows, shown["race"], shown["highlights"])


@dataclass
class SharedNight:
    game_night: GameNight
    template = "sharing/night.html"
    game_id = None

    @property
    def night(self) -> str:
        return self.game_night.night.date

    date = night

    @property
    def url(self) -> str:
        return reverse("night", args=[self.night])

    @property
    def context(self) -> dict[str, Any]:
        return {"game_night": self.game_night, "poster": self.poster}

    @cached_property
    def poster(self) -> Poster:
        night, rows = self.game_night.night, self.game_night.rows
        places = share_places({row.player.id: row.standing.wins for row in rows}, high_wins=True)
        leaders = [row.player.name for row in rows if places[row.player.id] == 1]
        verb = "takes" if len(leaders) == 1 else "share"
        if any(
            game.status == Status.PLAYING and not game.shelved for game in self.game_night.games
        ):
            verb = "leads" if len(leaders) == 1 else "lead"
        return Poster(
            " · ".join(filter(None, [night.title, played(night.date), night.place])),
            f"{listed(leaders)} {verb} the night" if leaders else "Game night",
            counted(len(self.game_night.games), "game"),
            [
                _row(
                    places[row.player.id],
                    row.player,
                    counted(row.standing.games, "game"),
                    counted(row.standing.wins, "win"),
                )
                for row in rows
            ],
        )


Shareable = SharedGame | SharedNight


def find_shareable(game_id: str | None = None, date: str = "") -> Shareable:
    return SharedGame(find_table(game_id)) if game_id else SharedNight(find_game_night(date))


def as_text(poster: Poster) -> str:
    """To paste into a chat."""
    lines = [poster.occasion, f"{poster.verdict}, {poster.margin}".replace(", by ", " by "), ""]
    lines += [f"{row.place}. {row.name}: {row.figure}" for row in poster.rows]
    lines += ["", *(f"★ {each}" for each in poster.highlights)]
    return "\n".join(lines).strip()
