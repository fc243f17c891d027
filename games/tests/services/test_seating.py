import pytest

from games.selectors.stats import stats_for
from games.services import games, seating, starting
from games.services.people.players import find_or_add_player
from games.services.rules import raise_decks
from games.tests.support.files import exported, forget_everything, imported
from games.tests.support.tables import assert_settled, refused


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
    rematch = starting.start_rematch(game.id, by=game.by)
    assert starting.start_rematch(game.id, by=game.by) == rematch
    again = type(game)(rematch.id, game.by)
    assert again.dealers(2) == ["Cleo", "Ann"]
    assert (rematch.rules["jokers"], rematch.rules["decks"]) == (2, 1)


def test_a_late_joiner_who_outgrows_the_deck_gets_advice_until_it_is_added(new_game):
    game = new_game("Ann Ben").rounds((0, 5))
    assert seating.deck_advice(game.table) == ""
    game.join("Cleo", 2)
    assert seating.deck_advice(game.table) == "Add a deck: 3 players usually play with 2 decks."
    game.rounds((0, 1, 2), first=2)
    assert seating.deck_advice(game.table) == ""  # One deck does hold every deal for three.
    game.join("Dev", 3)
    game.rounds((0, 1, 2, 3), first=3)
    assert "the biggest deal for 4 needs 54 cards" in seating.deck_advice(game.table)
    raise_decks(game.id, seating.more_decks(game.table).decks, by=game.by)
    assert (game.game.rules["decks"], seating.deck_advice(game.table)) == (2, "")


def test_deck_advice_is_only_for_a_table_that_has_grown(new_game):
    chose_one = new_game("Ann Ben Cleo Dev", decks=1).rounds((0, 1, 2, 3))
    chose_one.leave("Dev")
    chose_one.join("Eve", 2)
    no_cards = new_game("Ann Ben", preset="points")
    no_cards.join("Cleo", 1)
    assert [seating.deck_advice(game.table) for game in (chose_one, no_cards)] == ["", ""]
    before_a_score = new_game("Ann Ben")
    before_a_score.join("Cleo", 1)
    assert "Add a deck" in seating.deck_advice(before_a_score.table)
    before_a_score.undo()
    assert seating.deck_advice(before_a_score.table) == ""


def test_a_seat_is_given_with_its_scores_and_taken_back(new_game):
    game = new_game(rounds=[{"cards": 3}]).rounds((0, 5, 9))
    seating.give_seat(game.id, game.seat("Ann"), find_or_add_player("Dev"), by=game.by)
    assert (game.totals, game.dealers(1)) == ({"Dev": 0, "Ben": 5, "Cleo": 9}, ["Dev"])
    assert game.game.changes.first().summary == "Gave Ann's seat and scores to Dev"
    assert [row.player.name for row in stats_for().rows if row.standing.wins] == ["Dev"]
    assert_settled(game.table)
    game.undo()
    assert game.totals == {"Ann": 0, "Ben": 5, "Cleo": 9}
    assert {row.player.name for row in stats_for().rows} == {"Ann", "Ben", "Cleo"}


@pytest.mark.django_db(transaction=True)  # The foreign keys are checked on commit.
def test_giving_a_seat_to_someone_at_the_table_swaps_the_two(new_game):
    game = new_game(rounds=[{"cards": 3}]).rounds((0, 5, 9))
    seat, cleo = game.seat("Ann"), find_or_add_player("Cleo")
    for _twice in range(2):
        seating.give_seat(game.id, seat, cleo, by=game.by)
    assert list(game.totals.items()) == [("Cleo", 0), ("Ben", 5), ("Ann", 9)]
    assert max(stats_for().rows, key=lambda row: row.rating).player == cleo
    archive = exported("json")
    forget_everything()
    imported(archive)
    assert game.game.changes.first().summary == "Ann and Cleo swapped seats and scores"
    game.undo()
    assert list(game.totals.items()) == [("Ann", 0), ("Ben", 5), ("Cleo", 9)]


def test_an_undo_gives_nobody_two_seats(new_game):
    game = new_game().rounds((0, 5, 9))
    seating.give_seat(game.id, game.seat("Ann"), find_or_add_player("Dev"), by=game.by)
    game.join("Ann", 2)
    assert refused("conflict", game.undo, 1).message == "Ann is already in this game."


def test_ending_after_a_named_round_ends_after_no_other(new_game):
    game = new_game("Ann Ben").rounds((0, 5), (0, 5), (30, 0))
    late = refused("conflict", games.end_early, game.id, by=game.by, after=2)
    assert "round 3 has been scored since" in late.message
    refused("conflict", games.end_early, game.id, by=game.by, after=4)
    assert game.game.status == "playing"
    for _twice in range(2):
        games.end_early(game.id, by=game.by, after=3)
    assert game.game.stopped_after == 3
    refused("conflict", games.end_early, game.id, by=game.by, after=2)
