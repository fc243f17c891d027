"""A six-player game of 3-13, scored as the pad scores it and watched as the page watches it."""

import asyncio
import json
from collections import deque
from dataclasses import dataclass, field
from random import Random
from secrets import token_hex
from typing import Any

from benchmarks.phone import Phone, Reply
from games.rules.cards import write_cards
from games.rules.play import Kind, Play
from games.simulation.games import Simulator
from games.simulation.household import REGULARS


@dataclass
class Table:
    url: str
    scorer: Phone
    #: Each entry still to be made: its round, its seat and its cards.
    to_come: deque[tuple[int, str, Play]]

    async def save_next(self) -> Reply:
        """The pad has the cards checked as they are tapped in. Only the save is returned."""
        number, seat, play = self.to_come.popleft()
        cell = f"{self.url}/rounds/{number}/seats/{seat}"
        text = write_cards(play.cards) if play.typed is None else play.typed
        fields = {"kind": play.kind, "text": text, "revision": 0, "buys": play.buys}
        checked = (await self.scorer.post(f"{cell}/check", fields)).json
        confirm = " ".join(each["code"] for each in checked["warnings"])
        return await self.scorer.post(cell, fields | {"op": token_hex(8), "confirm": confirm})


class Host:
    """Sets games up through the API. None of it is timed."""

    def __init__(self, port: int, token: str) -> None:
        self._script = Phone(port)
        self._headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        self._simulator = Simulator(Random(6), pool=20)

    async def deal(self, scorer: Phone, rounds_played: int = 0) -> Table:
        played = self._simulator.game("three-thirteen", REGULARS)
        game = await self._call("POST", "games", {"players": [bot.name for bot in REGULARS]})
        seats, table = [seat["id"] for seat in game["seats"]], Table(game["url"], scorer, deque())
        for number, row in played.plays.items():
            turns = [(seats[at], row[at]) for at in sorted(row, key=lambda at: row[at].order)]
            if number > rounds_played:
                table.to_come += ((number, seat, play) for seat, play in turns)
            else:
                entries = [_entry(seat, play) for seat, play in turns]
                body = {"op": token_hex(8), "entries": entries, "confirm": True}
                await self._call("PUT", f"games/{game['id']}/rounds/{number}", body)
        return table

    async def _call(self, method: str, path: str, body: object) -> Any:
        data = json.dumps(body).encode()
        return (await self._script.request(method, f"/api/v1/{path}", self._headers, data)).json


def _entry(seat: str, play: Play) -> dict[str, object]:
    what = play.kind is Kind.OUT or write_cards(play.cards) or play.typed
    return {"seat": seat, "revision": 0, play.kind: what}


@dataclass
class Watching:
    """An open table page, which keeps a request waiting for the next revision."""

    phone: Phone
    url: str
    shown: list[tuple[int, float]] = field(default_factory=list)
    _news: asyncio.Event = field(default_factory=asyncio.Event)

    async def open(self) -> None:
        self._show(await self.phone.get(self.url))
        self._task = asyncio.create_task(self._follow())
        self._task.add_done_callback(lambda _: self._news.set())

    def close(self) -> None:
        self._task.cancel()

    async def saw(self, revision: int) -> float:
        """When it had that revision, or a later one."""
        while self.shown[-1][0] < revision:
            if self._task.done():
                self._task.result()
            self._news.clear()
            await asyncio.wait_for(self._news.wait(), 60)
        return next(moment for number, moment in self.shown if number >= revision)

    async def _follow(self) -> None:
        while True:
            reply = await self.phone.get(f"{self.url}/live?v={self.shown[-1][0]}")
            if reply.status == 200:
                self._show(reply)
            elif "x-held" not in reply.headers:
                raise RuntimeError("The server did not hold a viewer's request.")

    def _show(self, reply: Reply) -> None:
        self.shown.append((reply.revision, reply.arrived))
        self._news.set()
