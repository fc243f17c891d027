"""A form for each thing that can be done to a game."""

from collections.abc import Sequence

from django.http import QueryDict

from games.models import Device, Seat
from games.rules.text import read_points
from games.selectors.tables import find_table
from games.services import games, seating
from games.services.rules import raise_decks
from games.services.totals import set_totals
from games.web.http.forms import ActionForm, Text, Texts, WholeNumber


class GameForm(ActionForm):
    #: The name of the page that follows.
    leads_to = "table"

    def save(self, game_id: str, by: Device) -> None:
        raise NotImplementedError


class Join(GameForm):
    name = Text()
    round = WholeNumber()
    start = Text()
    #: The newcomer sits after it.
    seat = Text()

    def save(self, game_id: str, by: Device) -> None:
        values = self.values()
        seating.join_late(
            game_id,
            values["name"],
            first_round=values["round"],
            start=values["start"],
            after=values["seat"],
            by=by,
        )


class Leave(GameForm):
    seat = Text()

    def save(self, game_id: str, by: Device) -> None:
        seating.leave_early(game_id, self.values()["seat"], by=by)


class ComeBack(GameForm):
    seat = Text()

    def save(self, game_id: str, by: Device) -> None:
        seating.come_back(game_id, self.values()["seat"], by=by)


class OrderSeats(GameForm):
    leads_to = "manage"
    order = Text()

    def save(self, game_id: str, by: Device) -> None:
        seating.reorder_seats(game_id, self.values()["order"].split(), by=by)


class SetDealer(GameForm):
    round = WholeNumber()
    seat = Text()

    def save(self, game_id: str, by: Device) -> None:
        seating.set_dealer(game_id, self.values()["round"], self.values()["seat"], by=by)


class SetDate(GameForm):
    played_on = Text()

    def save(self, game_id: str, by: Device) -> None:
        games.set_date(game_id, self.values()["played_on"], by=by)


class SetNote(GameForm):
    note = Text()

    def save(self, game_id: str, by: Device) -> None:
        games.set_note(game_id, self.values()["note"], by=by)


class ShowChances(GameForm):
    def save(self, game_id: str, by: Device) -> None:
        games.show_chances(game_id, True, by=by)


class HideChances(GameForm):
    def save(self, game_id: str, by: Device) -> None:
        games.show_chances(game_id, False, by=by)


class End(GameForm):
    #: The round that the button named. Older pages leave it out.
    after = WholeNumber(default=0)

    def save(self, game_id: str, by: Device) -> None:
        after = self.values()["after"] if self.data.get("after") else None
        games.end_early(game_id, by=by, after=after)


class AddDeck(GameForm):
    def save(self, game_id: str, by: Device) -> None:
        if more := seating.more_decks(find_table(game_id)):
            raise_decks(game_id, more.decks, by=by)


class Abandon(GameForm):
    def save(self, game_id: str, by: Device) -> None:
        games.abandon_game(game_id, by=by)


class Resume(GameForm):
    def save(self, game_id: str, by: Device) -> None:
        games.resume_game(game_id, by=by)


#: By the last part of its address.
ACTIONS: dict[str, type[GameForm]] = {
    "join": Join,
    "leave": Leave,
    "come_back": ComeBack,
    "order": OrderSeats,
    "dealer": SetDealer,
    "date": SetDate,
    "note": SetNote,
    "show_chances": ShowChances,
    "hide_chances": HideChances,
    "add_deck": AddDeck,
    "end": End,
    "abandon": Abandon,
    "resume": Resume,
}


class SetTotals(GameForm):
    """With a field for each seat, named by its id."""

    won = Texts()

    def __init__(self, data: QueryDict | None, seats: Sequence[Seat]) -> None:
        initial = {seat.id: seat.carried for seat in seats}
        super().__init__(data, initial={**initial, "won": [seat.id for seat in seats if seat.won]})
        self.fields |= {seat.id: Text() for seat in seats}

    def save(self, game_id: str, by: Device) -> None:
        texts = dict(self.values())
        winners = texts.pop("won")
        totals = {seat: read_points(text.strip()) for seat, text in texts.items() if text.strip()}
        set_totals(game_id, totals, winners, by=by)
