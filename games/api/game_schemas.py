"""What the game routes take and give."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from games.api.schemas import Body, Rows, WithRules
from games.rules.bids.outcomes import Bid, Bids
from games.rules.cards import read_cards
from games.rules.errors import Refusal
from games.rules.phases.outcomes import PhaseResult
from games.rules.play import Kind, Outcome, Play
from games.rules.text import clean_note, within_points_limit
from games.rules.thirteen_cards import outcomes as thirteen_cards
from games.rules.words import listed
from games.services.entries import Write


class Result(Body):
    """Of a finished game that has no rounds. With both, `winners` stands."""

    totals: list[int | None] | None = Field(None, description="In seat order.")
    winners: list[int] | None = Field(None, description="Indexes of seats, from 0.")


class NewGame(WithRules):
    players: list[str] | None = Field(None, description="Names in seat order. New ones are made.")
    teams: list[list[str]] | None = Field(None, description="In place of `players`.")
    result: Result | None = None
    played_on: str | None = Field(None, description="Today if left out; null if unknown.")

    def seats(self) -> list[list[str]]:
        if (self.players is None) == (self.teams is None):
            raise Refusal("invalid", "Give “players” or “teams”, and not both.")
        return self.teams or [[name] for name in self.players or ()]


class Made(Body):
    """The category of each row that can earn a bonus, such as `four_of_a_kind`."""

    front: str | None = None
    middle: str | None = None
    back: str | None = None


class Places(Body):
    """Each row's place among the legal set hands. 1 is the best, and equal rows share a number."""

    front: int
    middle: int
    back: int
    made: Made | None = None


#: Each is a field of an entry, and gives its kind.
_WAYS = {kind.value: kind for kind in Kind} | {"foul": Kind.PLACES, "natural": Kind.PLACES}


class EntryFields(Body):
    revision: int = Field(ge=0, description="The one the client saw; 0 for an untouched cell.")
    out: bool | None = None
    leftovers: str | None = None
    hand: str | None = None
    rows: Rows | None = None
    places: Places | None = None
    made: Made | None = Field(None, description="Here or inside `places`.")
    foul: bool | None = None
    natural: str | None = None
    natural_place: int | None = Field(None, description="Among those with the same natural.")
    bids: list[Bid] | None = Field(None, description="One for each player of the seat.")
    tricks: list[int] | None = Field(None, description="The same. They may follow later.")
    made_phase: bool | None = Field(None, description="Beside `points` or `out`.")
    points: int | None = None
    sat_out: bool | None = None
    clear: bool | None = None
    sat_out_points: int | None = Field(None, description="In place of the round's worst score.")
    buys: int = Field(0, ge=0)
    adjust: int = 0
    note: str = ""
    confirm: bool = False

    def as_write(self, seat_id: str, *, confirm: bool = False) -> Write:
        return Write(seat_id, self.revision, self._play(), self.confirm or confirm)

    def _play(self) -> Play | None:
        ways = [*_WAYS, "clear"]
        given = [way for way in ways if getattr(self, way) is not None]
        given = [way for way in given if getattr(self, way) is not False]
        if len(given) != 1:
            raise Refusal("bad_entry", f"An entry has exactly one of {listed(ways, 'or')}.")
        if self.sat_out_points is not None and not self.sat_out:
            raise Refusal("bad_entry", "“sat_out_points” goes only with “sat_out”.")
        outcome = self._outcome()
        if self.clear:
            return None
        typed = self.sat_out_points if self.sat_out else self.points
        return Play(
            _WAYS[given[0]],
            self.rows.cards() if self.rows else read_cards(self.leftovers or self.hand or ""),
            None if typed is None else within_points_limit(typed),
            self.buys,
            within_points_limit(self.adjust),
            clean_note(self.note),
            outcome=outcome,
        )

    def _outcome(self) -> Outcome | None:
        places = self._places()
        if self.tricks is not None and self.bids is None:
            raise Refusal("bad_entry", "“tricks” goes only with “bids”.")
        if self.bids is not None:
            return Bids(tuple(self.bids), tuple(self.tricks or ()))
        if self.made_phase is False and self.out:
            raise Refusal("bad_entry", "Whoever goes out has made the phase.")
        if self.made_phase and self.points is None and not self.out:
            raise Refusal("bad_entry", "“made_phase” goes only with “points” or “out”.")
        if self.made_phase is not None and self.points is not None:
            return PhaseResult(self.made_phase)
        return places

    def _places(self) -> Outcome | None:
        beside = self.made.model_dump(exclude_none=True) if self.made else {}
        if beside and not self.places:
            raise Refusal("bad_entry", "“made” goes only with “places”.")
        if self.natural_place is not None and self.natural is None:
            raise Refusal("bad_entry", "“natural_place” goes only with “natural”.")
        if self.natural is not None:
            return thirteen_cards.Outcome.declared(self.natural, self.natural_place)
        if not self.places:
            return thirteen_cards.Outcome() if self.foul else None
        inside = self.places.made.model_dump(exclude_none=True) if self.places.made else {}
        if beside and inside and beside != inside:
            raise Refusal("bad_entry", "Give “made” inside “places” or beside it, not both.")
        return thirteen_cards.Outcome.placed(
            self.places.model_dump(exclude={"made"}), beside or inside
        )


class NewEntry(EntryFields):
    op: str = Field(description="Unique. Sending it again changes nothing and gets the same reply.")


class SeatEntry(EntryFields):
    seat: str
    op: str | None = Field(None, description="Ignored: the round's own covers its entries.")


class NewRound(Body):
    op: str
    entries: list[SeatEntry]
    confirm: bool = False


class Entry(BaseModel):
    seat: str
    points: int | None
    revision: int
    kind: Kind | Literal["hidden"] | None
    cards: list[str]
    clash: list[str] = Field(description="Cards that are in another hand too.")
    typed: int | None
    buys: int
    adjust: int
    note: str
    # Each only where it applies, in a round by places.
    places: dict[str, int] | None = None
    made: dict[str, str] | None = None
    foul: bool | None = None
    natural: str | None = None
    natural_place: int | None = None
    # And in their own games.
    bids: list[Bid] | None = None
    tricks: list[int] | None = None
    made_phase: bool | None = None


class Round(BaseModel):
    number: int
    cards: int | None
    wild: str | None
    times: int
    dealer: str | None
    entries: list[Entry]


class Seat(BaseModel):
    id: str
    name: str
    players: list[str]
    total: int | None = Field(description="Null where an old sheet names only the winner.")
    place: int | None
    first_round: int
    last_round: int | None
    starting_points: int
    # Only in one game's own document, and in the games that have them.
    bags: int | None = None
    phases_made: int | None = None


class GameSummary(BaseModel):
    id: str
    url: str
    status: Literal["playing", "finished", "abandoned"]
    played_on: str | None
    rules: dict[str, Any]
    revision: int
    seats: list[Seat]


class Game(GameSummary):
    rounds: list[Round]


class GameList(BaseModel):
    count: int
    items: list[GameSummary]
