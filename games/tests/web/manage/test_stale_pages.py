"""A page that someone else has overtaken changes nothing unasked, and loses nothing typed."""

import pytest

from games.models import Game, Night, Player
from games.services import games, seating
from games.services.people.merging import merge_players
from games.services.people.players import find_or_add_player
from games.services.rules import raise_decks
from games.tests.support.files import imported
from games.tests.support.open_form import OpenForm, said
from games.tests.support.tables import Scorer


@pytest.fixture
def game(new_game):
    return new_game().rounds((0, 5, 9), (4, 0, 3))


@pytest.fixture
def old_game(owner):
    imported("Date,Ann,Ben,Cleo,Winner\n2009,50,70,90,Ann\n", scores="totals")
    game = Scorer(Game.objects.get().id, owner.device)
    assert [seat.won for seat in game.table.seats] == [True, False, False]
    return game


def conflict(reply, *words):
    assert reply.status_code == 409, said(reply)
    for each in words:
        assert each in said(reply)
    return OpenForm(reply.client, reply)


@pytest.mark.parametrize(
    ("page", "button", "field", "theirs", "mine"),
    [
        ("date", "Save the date", "played_on", "2019", "2018"),
        ("note", "Save the note", "note", "Snow", "Rain"),
    ],
)
def test_the_date_and_the_note(owner, game, page, button, field, theirs, mine):
    first, second = (OpenForm(owner, f"{game.url}/manage/{page}") for _ in range(2))
    first.press(button, **{field: theirs})
    refused = second.press(button, **{field: mine})
    again = conflict(refused, f"Saved now: {theirs}", f"On your page: {mine}")
    assert (getattr(game.game, field), again.value(field)) == (theirs, mine)
    again.press(button)
    assert getattr(game.game, field) == mine


def test_a_slip_does_not_make_a_stale_page_fresh(owner, game):
    page = OpenForm(owner, f"{game.url}/manage/date")
    games.set_date(game.id, "2019", by=game.by)
    slip = page.press("Save the date", played_on="last Friday")
    assert slip.status_code == 422
    conflict(OpenForm(owner, slip).press("Save the date", played_on="2018"))


def test_a_score_makes_no_other_page_stale(owner, game):
    note, leave = (OpenForm(owner, f"{game.url}/manage/{page}") for page in ("note", "leave"))
    game.enter(3, "Ben", 7)
    assert note.press("Save the note", note="Snow").status_code == 302
    assert leave.press("Ann: Leaves after round 2").status_code == 302


def test_two_corrections_to_old_totals_are_both_kept(owner, old_game):
    first, second = (OpenForm(owner, f"{old_game.url}/totals") for _ in range(2))
    first.press("Save the totals", **{old_game.seat("Ben"): "75"})
    refused = second.press("Save the totals", **{old_game.seat("Cleo"): "95"})
    again = conflict(refused, "Ben Saved now: 75 On your page: 70")
    assert old_game.totals == {"Ann": 50, "Ben": 75, "Cleo": 90}
    again.press("Save the totals")
    assert old_game.totals == {"Ann": 50, "Ben": 75, "Cleo": 95}


@pytest.mark.parametrize(
    ("ann", "button", "places"),
    [
        ("80", "Save, and give the win to Ben", {"Ann": 2, "Ben": 1, "Cleo": 3}),
        ("70", "Save, and give the win to Ann and Ben", {"Ann": 1, "Ben": 1, "Cleo": 3}),
        ("80", "Save, and leave the win with Ann", {"Ann": 1, "Ben": 2, "Cleo": 3}),
    ],
)
def test_an_old_won_tick_is_questioned_against_new_totals(owner, old_game, ann, button, places):
    page = OpenForm(owner, f"{old_game.url}/totals")
    asked = page.press("Save the totals", **{old_game.seat("Ann"): ann})
    assert (asked.status_code, old_game.totals["Ann"]) == (422, 50)
    question = OpenForm(owner, asked)
    assert question.press(button, **{old_game.seat("Cleo"): "1"}).status_code == 422
    question.press_twice(button)
    assert (old_game.totals["Ann"], old_game.places) == (int(ann), places)


def test_a_winner_ticked_just_now_is_not_questioned(owner, old_game):
    typed = {old_game.seat("Ann"): "55", "won": old_game.seat("Cleo")}
    OpenForm(owner, f"{old_game.url}/totals").press("Save the totals", **typed)
    assert old_game.places == {"Cleo": 1, "Ann": 2, "Ben": 3}


def test_the_dealer(owner, game):
    page = OpenForm(owner, f"{game.url}/manage/dealer")
    seating.set_dealer(game.id, 3, game.seat("Ben"), by=game.by)
    refused = page.press("Save the dealer", seat=game.seat("Ann"))
    conflict(refused, "round 3 Saved now: Ben On your page: Ann").press("Save the dealer")
    assert game.dealers(3)[-1] == "Ann"


def test_the_seat_order(owner, game):
    first, second = (OpenForm(owner, f"{game.url}/manage/order") for _ in range(2))
    first.press("Move Cleo up")
    again = conflict(second.press("Move Ben up"), "now: Ann, Cleo, Ben", "page: Ben, Ann, Cleo")
    assert list(game.totals) == ["Ann", "Cleo", "Ben"]
    again.press("Save the order on my page")
    assert list(game.totals) == ["Ben", "Ann", "Cleo"]


def test_leaving(owner, game):
    page = OpenForm(owner, f"{game.url}/manage/leave")
    game.enter(3, "Ann", 7)
    seating.give_seat(game.id, game.seat("Ben"), find_or_add_player("Dev"), by=game.by)
    conflict(page.press("Ann: Leaves after round 2"), "after round 2", "now in round 3")
    conflict(page.press("Ben: Leaves after round 2"), "that seat is now Dev's")
    games.end_early(game.id, by=game.by)
    conflict(page.press("Cleo: Leaves after round 2"), "has ended meanwhile")
    assert None not in game.places.values()


def test_ending(owner, game):
    page, join = (OpenForm(owner, f"{game.url}/manage/{each}") for each in ("end", "join"))
    game.rounds((30, 0, 1), first=3)
    again = conflict(page.press("End after round 2"), "round 3 has been scored since")
    assert game.game.status == "playing"
    again.press("End after round 3")
    conflict(page.press("Abandon the game"), "has ended meanwhile")
    conflict(join.press("Add to the game", name="Dev"), "has ended meanwhile")
    assert (game.game.status, game.game.stopped_after, len(game.totals)) == ("finished", 3, 3)


def test_an_older_page_names_no_round(owner, game):
    assert owner.post(f"{game.url}/manage/end").status_code == 302
    assert game.game.stopped_after == 2


def test_giving_a_seat_that_has_changed_hands(owner, game):
    page, seat = OpenForm(owner, f"{game.url}/manage/give_seat"), game.seat("Ann")
    seating.give_seat(game.id, seat, find_or_add_player("Dev"), by=game.by)
    refused = page.press("Give them the seat and its scores", seat=seat, name="Eve")
    again = conflict(refused, "Saved now: Dev On your page: Eve")
    assert not Player.objects.filter(name="Eve").exists()
    again.press("Give them the seat and its scores")
    assert game.totals == {"Eve": 4, "Ben": 5, "Cleo": 12}


def test_a_change_of_rules_does_not_undo_another(owner, game):
    page = OpenForm(owner, f"{game.url}/rules/change")
    preview = OpenForm(owner, page.press("Preview the effect", **{"rules-out_bonus": "-5"}))
    raise_decks(game.id, 3, by=game.by)
    again = conflict(preview.press("Change the rules"), "Decks Saved now: 3 On your page: 2")
    assert game.game.rules["out_bonus"] == 0
    OpenForm(owner, again.press("Preview the effect")).press_twice("Change the rules")
    assert (game.game.rules["decks"], game.game.rules["out_bonus"]) == (3, -5)


def test_a_night(owner, game):
    first, second = (OpenForm(owner, f"/nights/{game.game.night}") for _ in range(2))
    first.press("Save", title="Christmas", place="Home")
    refused = second.press("Save", title="Boxing Day", note="Snow")
    conflict(refused, "Saved now: Christmas On your page: Boxing Day").press_twice("Save")
    assert list(Night.objects.values_list("title", "place", "note")) == [
        ("Boxing Day", "Home", "Snow")
    ]


def test_a_player(owner, game):
    ann = find_or_add_player("Ann")
    first, second, third = (OpenForm(owner, f"/players/{ann.id}/edit") for _ in range(3))
    first.press("Save", name="Annie")
    conflict(second.press("Save", colour="teal"), "Annie On your page: Ann").press_twice("Save")
    ann.refresh_from_db()
    assert (ann.name, ann.colour) == ("Annie", "teal")
    merge_players(ann, find_or_add_player("Nana"))
    assert conflict(third.press("Save", name="Anna"), "merged into Nana").value("name") == "Anna"


def test_nothing_goes_for_good_that_its_page_did_not_mention(owner, old_game):
    undo = OpenForm(owner, f"/imports/{old_game.game.imported_id}")
    delete = OpenForm(owner, f"/players/{find_or_add_player('Dev').id}/edit")
    games.set_note(old_game.id, "Snow", by=owner.device)
    games.set_deleted(Scorer.start(owner.device, ["Dev", "Eve"]).id, True, by=owner.device)
    conflict(delete.press("Delete this player"), "more deleted games")
    again = conflict(undo.press("Remove 1 game"), "Changes made since to 1 game will be lost")
    assert Game.objects.count() == 2
    again.press("Remove 1 game")
    assert Game.objects.count() == 1
