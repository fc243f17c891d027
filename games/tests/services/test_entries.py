import pytest

from games.models import Change
from games.services.entries import make_first_out, move_entry, save_round
from games.services.games import end_early
from games.tests.support.tables import refused


def test_a_correction_is_scored_with_its_own_rounds_wild(new_game):
    game = new_game("Ann Ben", preset="three-thirteen-fives").rounds((0, 5), (0, 5), (0, 5))
    assert game.enter(1, "Ben", "3 5 9")["points"] == 30
    assert game.totals == {"Ann": 0, "Ben": 40}


def test_a_finished_game_follows_a_correction(new_game):
    game = new_game("Ann Ben", rounds=[{"cards": 3}]).rounds((0, 5))
    assert (game.game.status, game.places) == ("finished", {"Ann": 1, "Ben": 2})
    game.enter(1, "Ann", 9)
    assert (game.game.status, game.places) == ("finished", {"Ann": 2, "Ben": 1})
    game.enter(1, "Ann", None)
    assert game.game.status == "playing"


def test_a_retry_saves_once_even_after_the_cell_has_moved_on(new_game):
    game = new_game()
    first = game.enter(1, "Ann", 5, op="tap")
    game.enter(1, "Ann", 7)
    assert game.enter(1, "Ann", 5, op="tap", revision=0) == first
    assert (game.totals["Ann"], Change.objects.count()) == (7, 3)
    refused("op_reused", game.enter, 1, "Ben", 5, op="tap")


def test_a_cleared_cell_keeps_its_revision(new_game):
    game = new_game()
    game.enter(1, "Ann", 5)
    assert game.enter(1, "Ann", None)["points"] is None
    refused("conflict", game.enter, 1, "Ann", 6, revision=0)


def test_a_round_is_saved_whole_or_not_at_all(new_game):
    game = new_game()
    writes = [game.write(1, "Ann", 5), game.write(1, "Ben", "JK")]
    refused("not_in_deck", save_round, game.id, 1, writes, op="a", by=game.by)
    assert not game.table.entries


def test_confirming_one_question_does_not_answer_another(new_game):
    game = new_game("Ann Ben")
    game.enter(1, "Ann", 5)
    asked = refused("unconfirmed", game.enter, 1, "Ben", "9 K", confirm=["impossible_count"])
    assert [each.code for each in asked.questions] == ["nobody_out"]


def test_impossible_points(new_game):
    fives, plain = new_game(preset="three-thirteen-fives"), new_game(decks=1, buys=True)
    assert "impossible_points" in fives.questions(5, "Ann", 7)
    assert not fives.questions(5, "Ann", 35)
    assert [n for n in (-1, 0, 30, 31, 99) if plain.questions(1, "Ann", n)] == [-1, 31, 99]
    assert not plain.questions(1, "Ann", 50, buys=1)
    assert not new_game(preset="points").questions(1, "Ann", -99)


def test_impossible_points_counts_the_copies_in_the_pack(new_game):
    game = new_game(decks=1, values={"K": 100})
    assert not game.questions(3, "Ann", 410)
    assert "impossible_points" in game.questions(3, "Ann", 500)


def test_held_by_others_names_who_holds_them(new_game):
    game = new_game("Ann Ben Cleo Dev", decks=1)
    game.enter(5, "Ann", "9S 9")
    game.enter(5, "Ben", "9 9")
    assert "Ann has 2 and Ben has 2" in game.questions(5, "Cleo", "9")["held_by_others"].message
    assert "2 of the 9♠" in game.questions(5, "Ben", "9S")["held_by_others"].message
    assert not game.questions(5, "Ben", "9H 9")


def test_nobody_out_looks_before_bonuses_and_adjustments(new_game):
    game = new_game("Ann Ben", out_bonus=-5)
    game.enter(1, "Ann", 10, adjust=-10)
    assert "nobody_out" in game.questions(1, "Ben", 5)
    assert not game.questions(1, "Ben", "out", adjust=20)


def test_a_second_zero_is_questioned_only_when_the_round_stops_at_once(new_game):
    for preset, asked in (("three-thirteen", []), ("wild-rummy", ["two_out"])):
        game = new_game(preset=preset)
        game.enter(1, "Ann", "out")
        assert list(game.questions(1, "Ben", 0)) == asked


def test_the_bonus_follows_whoever_was_first(new_game):
    game = new_game(out_bonus=-5)
    game.enter(1, "Ben", "out")
    game.enter(1, "Ann", 0)
    game.enter(1, "Ben", "out", note="on the second turn")
    assert game.totals == {"Ann": 0, "Ben": -5, "Cleo": 0}
    make_first_out(game.id, 1, game.seat("Ann"), by=game.by)
    assert game.totals == {"Ann": -5, "Ben": 0, "Cleo": 0}
    game.enter(1, "Ann", 4)
    assert game.totals == {"Ann": 4, "Ben": -5, "Cleo": 0}


def test_sitting_out_follows_the_rounds_worst_score(new_game):
    game = new_game()
    assert game.enter(1, "Ann", "sat")["points"] is None
    game.enter(1, "Ben", 17)
    game.enter(1, "Cleo", "out")
    assert game.totals["Ann"] == 17
    game.enter(1, "Ben", 20)
    assert game.totals["Ann"] == 20
    assert game.enter(1, "Ann", "sat", typed=10)["points"] == 10
    assert new_game(preset="points", wins="high").rounds(("sat", 3, 8)).totals["Ann"] == 3


def test_a_score_is_moved_or_swapped_with_its_cards(new_game):
    game = new_game()
    game.enter(1, "Ann", "K K 4")
    game.enter(1, "Cleo", 5)

    def move(giver, taker, op):
        cells = [(game.seat(name), game.entry(1, name).revision) for name in (giver, taker)]
        move_entry(game.id, 1, *cells, op=op, by=game.by)

    move("Ann", "Ben", "a")
    assert (game.entry(1, "Ann").points, game.entry(1, "Ben").cards) == (None, "K K 4")
    move("Ben", "Cleo", "b")
    move("Ben", "Cleo", "b")
    assert game.totals == {"Ann": 0, "Ben": 5, "Cleo": 24}


def test_a_missing_score_does_not_hold_the_table_back(new_game):
    game = new_game("Ann Ben").rounds((0, 1), (0, 2))
    game.enter(1, "Ben", None)
    assert (game.table.sheet.current, game.table.sheet.unfinished) == (3, [1])


def test_a_points_game_ends_after_the_round_that_reaches_its_target(new_game):
    game = new_game("Ann Ben", preset="points", target=100).rounds((60, 10))
    refused("not_found", game.enter, 3, "Ann", 1)
    game.enter(2, "Ann", 40)
    assert game.game.status == "playing"
    game.enter(2, "Ben", 0)
    assert (game.game.status, game.places) == ("finished", {"Ann": 2, "Ben": 1})
    refused("not_found", game.enter, 3, "Ann", 1)


def test_sitting_out_inherits_no_adjustment(new_game):
    game = new_game().rounds(("sat", 17, 9))
    game.enter(1, "Ben", 17, adjust=20)
    assert game.totals == {"Ann": 17, "Ben": 37, "Cleo": 9}
    game.enter(1, "Ben", 17, adjust=-20)
    game.enter(1, "Cleo", 9, adjust=20)
    assert game.totals["Ann"] == 17
    assert game.enter(1, "Ann", "sat", adjust=5)["points"] == 22


@pytest.mark.parametrize(
    "rules", [{"rounds": [{"cards": 3}] * 3}, {"preset": "points", "target": 9}]
)
def test_a_round_with_nobody_at_the_table_is_passed_over(new_game, owner, rules):
    game = new_game("Ann Ben", **rules).rounds((0, 5))
    for name in ("Cleo", "Dev"):
        game.join(name, 3, "zero")
    game.leave("Ann")
    game.leave("Ben")
    assert game.game.current_round == 3
    game.enter(3, "Cleo", 0)
    end_early(game.id, by=game.by)
    assert game.game.status == "finished"
    game.undo()
    game.enter(3, "Dev", 9)
    assert (game.game.status, game.places["Cleo"], game.places["Dev"]) == ("finished", 1, 2)
    pages = ["", "/rounds/2", "/rounds/2/points", "/share", "/print", "/manage", "/picture.png"]
    stats = [
        "/stats",
        "/stats/records",
        "/history",
        "/tv",
        f"/players/{game.table.seats[3].player_id}",
    ]
    for path in [*(game.url + page for page in pages), *stats]:
        assert owner.get(path).status_code == 200, path
