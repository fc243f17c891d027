"""A short way for tests to play a game through the services."""

import re
from dataclasses import dataclass, replace

import pytest

from games.models import Device, Game
from games.models.ids import new_id
from games.rules.cards import read_cards
from games.rules.errors import Refusal
from games.rules.play import Kind, Play
from games.selectors.tables import load_table
from games.services import changes, entries, seating, starting
from games.services.people.players import find_or_add_player
from games.services.settle import settle

_TEAM = re.compile(r"(?<=[A-Za-z])\+(?=[A-Za-z])")


def play_of(what, **extras):
    """12 is a typed number, "K 4" leftovers, "out" and "sat" themselves, None a cleared cell."""
    if what is None:
        return None
    if isinstance(what, Play):
        return replace(what, **extras)
    if isinstance(what, int):
        return Play(Kind.POINTS, typed=what, **extras)
    if what in ("out", "sat"):
        return Play(Kind.OUT if what == "out" else Kind.SAT_OUT, **extras)
    return Play(Kind.LEFTOVERS, read_cards(what), **extras)


def refused(code, action, *arguments, **options):
    with pytest.raises(Refusal) as caught:
        action(*arguments, **options)
    assert caught.value.code == code, caught.value.message
    return caught.value


@dataclass
class Scorer:
    id: str
    by: Device

    @classmethod
    def start(cls, device, names, played_on=None, **rules):
        """A team is a list of names, or "Ida+Kai"."""
        teams = [_TEAM.split(each) if isinstance(each, str) else each for each in names]
        seats = [[find_or_add_player(name) for name in team] for team in teams]
        return cls(starting.start_game(seats, rules, by=device, played_on=played_on).id, device)

    @property
    def table(self):
        return load_table(self.game)

    @property
    def game(self):
        return Game.objects.get(id=self.id)

    @property
    def url(self):
        return f"/games/{self.id}"

    def seat(self, name):
        return self.table.seat_named(name).id

    def cell_url(self, number, name):
        return f"{self.url}/rounds/{number}/seats/{self.seat(name)}"

    def entry(self, number, name):
        return self.table.entry(number, self.seat(name))

    def write(self, number, name, what, *, confirm=True, revision=None, **extras):
        revision = self.entry(number, name).revision if revision is None else revision
        return entries.Write(self.seat(name), revision, play_of(what, **extras), confirm)

    def enter(self, number, name, what, *, op=None, **options):
        write = self.write(number, name, what, **options)
        return entries.save_entry(self.id, number, write, op=op or new_id(), by=self.by)

    def rounds(self, *rounds, first=1):
        """Each round is one entry for every player who is at the table then, in seat order."""
        for number, plays in enumerate(rounds, start=first):
            table = self.table
            writes = [
                entries.Write(seat, table.entry(number, seat).revision, play_of(what), True)
                for seat, what in zip(table.sheet.seated(number), plays, strict=True)
            ]
            entries.save_round(self.id, number, writes, op=new_id(), by=self.by)
        return self

    def questions(self, number, name, what, **extras):
        write = self.write(number, name, what, **extras)
        return {each.code: each for each in entries.check(self.table, number, write)}

    def join(self, name, first_round, start="average"):
        seating.join_late(self.id, name, first_round=first_round, start=start, by=self.by)

    def leave(self, name):
        seating.leave_early(self.id, self.seat(name), by=self.by)

    def undo(self, back=0):
        changes.undo(self.id, self.game.changes.all()[back].id, by=self.by)

    @property
    def totals(self):
        return {seat.name: seat.total for seat in self.table.seats}

    @property
    def places(self):
        return {seat.name: seat.place for seat in self.table.seats}

    def dealers(self, through):
        table = self.table
        return [table.dealer_name(number) for number in range(1, through + 1)]


def columns_of(table):
    rows = [table.game, *table.seats, *(table.entries[cell] for cell in sorted(table.entries))]
    return [
        [
            getattr(row, field.attname)
            for field in row._meta.fields
            if field is not row._meta.auto_field
        ]
        for row in rows
    ]


def assert_settled(table):
    """Everything stored for speed is what follows from the entries."""
    again = settle(table.draft())
    assert columns_of(again) == columns_of(table)
