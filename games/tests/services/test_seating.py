import pytest

from games.services import games, seating
from games.tests.support.tables import refused


@pytest.mark.parametrize(("start", "points"), [("average", 7), ("worst", 14), ("zero", 0)])
def test_where_a_late_joiner_starts(new_game, start, points):
    game = new_game().rounds((0, 5, 14))
    game.join("Dev", 2, start)
    assert game.totals["Dev"] == points
    refused("not_seated", game.enter, 1, "Dev", 3)


def test_two_late_joiners_do_not_skew_each_other(new_game):
    game = new_game("Ann Ben").rounds((10, 20))
    game.join("Cleo", 2, "zero")
    game.join("Dev", 2)
    game.rounds((0, 0, 1, 90), first=2)
    game.join("Eve", 3)
    assert game.totals == {"Ann": 10, "Ben": 20, "Cleo": 1, "Dev": 105, "Eve": 15}


def test_starting_points_follow_a_correction(new_game):
    game = new_game("Ann Ben").rounds((0, 20))
    game.join("Cleo", 2)
    game.enter(1, "Ben", 5)
    assert game.totals["Cleo"] == 3


def test_a_leaver_keeps_their_rounds_and_has_no_place(new_game):
    game = new_game(rounds=[{"cards": 3}] * 2).rounds((0, 5, 9))
    game.leave("Ann")
    game.rounds((4, 0), first=2)
    assert game.game.status == "finished"
    assert (game.totals["Ann"], game.places) == (0, {"Ann": None, "Ben": 1, "Cleo": 1})
    refused("table_size", game.leave, "Ben")


def test_the_deal_follows_the_seats(new_game):
    game = new_game().rounds((0, 1, 1), (0, 1, 1))
    game.leave("Cleo")
    seating.join_late(
        game.id, "Dev", first_round=3, start="zero", after=game.seat("Ann"), by=game.by
    )
    assert game.dealers(6) == ["Ann", "Ben", "Ann", "Dev", "Ben", "Ann"]
    seating.set_dealer(game.id, 3, game.seat("Ben"), by=game.by)
    assert game.dealers(5) == ["Ann", "Ben", "Ben", "Ann", "Dev"]


def test_correcting_the_seat_order_corrects_the_deal(new_game):
    game = new_game()
    seating.reorder_seats(game.id, [game.seat(n) for n in ("Ann", "Cleo", "Ben")], by=game.by)
    assert game.dealers(3) == ["Ann", "Cleo", "Ben"]


def test_the_first_dealer_may_leave_before_scoring(new_game):
    game = new_game()
    game.leave("Ann")
    assert game.dealers(2) == ["Ben", "Cleo"]
    game.undo()
    assert game.dealers(2) == ["Ann", "Ben"]


def test_ending_early_leaves_out_a_half_scored_round(new_game):
    game = new_game("Ann Ben")
    refused("nothing_played", games.end_early, game.id, by=game.by)
    game.rounds((0, 5))
    game.enter(2, "Ann", 30)
    games.end_early(game.id, by=game.by)
    assert (game.game.status, game.totals) == ("finished", {"Ann": 0, "Ben": 5})
    games.resume_game(game.id, by=game.by)
    assert (game.game.status, game.totals) == ("playing", {"Ann": 30, "Ben": 5})


def test_an_abandoned_game_has_no_places(new_game):
    game = new_game("Ann Ben").rounds((0, 5))
    games.abandon_game(game.id, by=game.by)
    assert (game.game.status, game.places) == ("abandoned", {"Ann": None, "Ben": None})


def test_a_rematch_keeps_the_table_and_rules_and_is_started_once(new_game):
    game = new_game(jokers=2).rounds((0, 1, 2))
    game.leave("Ben")
    rematch = games.start_rematch(game.id, by=game.by)
    assert games.start_rematch(game.id, by=game.by) == rematch
    again = type(game)(rematch.id, game.by)
    assert again.dealers(2) == ["Cleo", "Ann"]
    assert (rematch.rules["jokers"], rematch.rules["decks"]) == (2, 1)
