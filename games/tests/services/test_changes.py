"""Undo, rule changes, and that what is stored for speed always follows from the entries."""

import random
from contextlib import suppress

import pytest

from games.rules.errors import Refusal
from games.services import games, rules
from games.tests.support.tables import assert_settled, refused


def test_undo_is_one_more_change_and_can_itself_be_undone(new_game):
    game = new_game()
    game.enter(1, "Ann", "K K 4")
    game.enter(1, "Ann", 7)
    refused("conflict", game.undo, back=1)
    game.undo()
    assert (game.entry(1, "Ann").cards, game.totals["Ann"]) == ("K K 4", 24)
    game.undo()
    assert [(change.by, change.summary) for change in game.game.changes.all()[:3]] == [
        ("Host", "Round 1, Ann: 7, was 24 (K K 4)"),
        ("Host", "Undid: Round 1, Ann: 7, was 24 (K K 4)"),
        ("Host", "Round 1, Ann: 7, was 24 (K K 4)"),
    ]


def test_a_double_tap_on_undo_undoes_once(new_game):
    game = new_game()
    game.enter(1, "Ann", 7)
    game.undo()
    game.undo(back=1)
    assert (game.entry(1, "Ann").points, game.game.revision) == (None, 2)


def test_undoing_a_join_never_takes_a_score_with_it(new_game):
    game = new_game().rounds((0, 1, 2))
    game.join("Dev", 2)
    game.enter(2, "Dev", 4)
    refused("conflict", game.undo, back=1)
    game.undo()
    game.undo(back=2)
    assert list(game.totals) == ["Ann", "Ben", "Cleo"]


def test_new_rules_are_previewed_then_rescore_cards_but_not_numbers(new_game):
    game = new_game(jokers=2).rounds(("K A 2", 11, "JK"))
    house = {"values": {"A": 15, "K": 13}}
    preview = rules.preview_rules(game.table, house)
    assert [(now.total, then.total) for now, then in preview.seats] == [
        (13, 30),
        (11, 11),
        (20, 20),
    ]
    assert preview.misfits == ["Round 1, Cleo: There are no jokers in this game's deck."]
    assert game.totals["Ann"] == 13
    rules.change_rules(game.id, house, by=game.by)
    assert game.totals == {"Ann": 30, "Ben": 11, "Cleo": 20}
    game.undo()
    assert game.totals["Ann"] == 13


def test_rules_may_not_drop_a_round_that_has_scores(new_game):
    game = new_game().rounds((0, 1, 2), (0, 1, 2))
    refused("conflict", rules.change_rules, game.id, {"rounds": [{"cards": 3}]}, by=game.by)
    refused("bad_rules", rules.change_rules, game.id, {"preset": "points"}, by=game.by)
    assert len(game.game.rules["rounds"]) == 11


@pytest.mark.parametrize("seed", range(6))
def test_after_any_changes_the_stored_numbers_follow_from_the_entries(new_game, seed):
    chance = random.Random(seed)
    game = new_game("Ann Ben Cleo Dev", out_bonus=-3, rounds=[{"cards": 5, "wild": "5"}] * 4)

    def anyone():
        return chance.choice(list(game.totals))

    def enter():
        what = chance.choice(["out", "sat", None, 0, 12, "K 5", "A 2 9"])
        game.enter(chance.randint(1, 4), anyone(), what, adjust=chance.choice([0, 0, 20]))

    actions = [
        *[enter] * 12,
        lambda: game.undo(chance.randrange(game.game.changes.count())),
        lambda: game.join(chance.choice(["Eve", "Flo"]), chance.randint(1, 3)),
        lambda: game.leave(anyone()),
        lambda: games.end_early(game.id, by=game.by),
        lambda: rules.change_rules(game.id, {**game.game.rules, "values": {"K": seed}}, by=game.by),
    ]
    for _ in range(70):
        with suppress(Refusal):
            chance.choice(actions)()
        table = game.table
        assert_settled(table)
        for seat in table.seats:
            counted = seat.entries.filter(round__lte=table.sheet.length)
            assert seat.total == seat.starting_points + sum(e.points or 0 for e in counted)
    assert game.game.revision > 30
