"""A game to 100, in which a correction moves the round that reached it."""

import pytest

from games.models.ids import new_id
from games.services.games import end_early
from games.services.rules import change_rules, preview_rules
from games.tests.support.screens import JSON, asked, move_fields, press, send
from games.tests.support.tables import assert_settled

RULES = {"preset": "points", "target": 100}


@pytest.fixture
def game(new_game):
    """Ann is on 80 after round 2, and ahead by round 4."""
    return new_game("Ann Ben", **RULES).rounds((40, 10), (40, 10), (0, 35), (0, 35))


def answer(phone, game, number, name, text, other=False):
    question = asked(send(phone, game, number, name, text))
    code = question["other"]["code"] if other else question["code"]
    assert send(phone, game, number, name, text, confirm=code).status_code == 200
    return question


def state(game):
    return game.game.status, game.game.stopped_after, game.totals


def test_it_asks_and_ends_there_in_one_change(game, owner):
    checked = owner.post(
        game.cell_url(2, "Ann") + "/check", {"revision": 1, "kind": "points", "text": 60}, **JSON
    )
    question = answer(owner, game, 2, "Ann", 60)
    assert checked.json()["warnings"] == [question]
    assert "That takes Ann to 100 in round 2" in question["message"]
    assert question["answer"] == "End the game after round 2"
    assert state(game) == ("finished", 2, {"Ann": 100, "Ben": 20})
    assert (game.places, game.entry(4, "Ben").points) == ({"Ann": 2, "Ben": 1}, 35)
    assert game.game.changes.first().summary.endswith("; the game ends after round 2")
    assert_settled(game.table)
    game.undo()
    assert state(game) == ("playing", None, {"Ann": 80, "Ben": 90})


def test_keeping_the_later_rounds_is_asked_once(game, owner):
    answer(owner, game, 2, "Ann", 60, other=True)
    for number, name, points in ((2, "Ann", 61), (1, "Ben", 11), (4, "Ben", 45)):
        assert send(owner, game, number, name, points).status_code == 200
    assert state(game) == ("finished", None, {"Ann": 101, "Ben": 101})
    assert answer(owner, game, 1, "Ann", 100)["answer"] == "End the game after round 1"


def test_an_answer_about_one_round_does_not_end_another(game, owner):
    code = asked(send(owner, game, 2, "Ann", 60))["code"]
    assert "round 1" in asked(send(owner, game, 1, "Ann", 100, confirm=code))["answer"]


@pytest.mark.parametrize("way", ["screen", "script", "clear first", "rules"])
def test_correcting_it_back_counts_the_later_rounds_again(game, owner, way):
    answer(owner, game, 2, "Ann", 60)
    if way == "clear first":
        send(owner, game, 2, "Ann", kind="clear")
        assert game.game.stopped_after == 2
    if way == "script":
        game.enter(2, "Ann", 40, confirm=False)
    elif way == "rules":
        rules = RULES | {"target": 200}
        assert [then.total for _, then in preview_rules(game.table, rules).seats] == [100, 90]
        change_rules(game.id, rules, by=game.by)
    else:
        assert send(owner, game, 2, "Ann", 40).status_code == 200
    assert (game.game.status, game.totals["Ben"]) == ("playing", 90)
    assert game.game.changes.first().summary.endswith("; later rounds count again")
    game.undo()
    assert game.game.stopped_after == 2


def test_undoing_an_earlier_part_of_the_total_does_the_same(game, owner):
    send(owner, game, 1, "Ann", 50)
    answer(owner, game, 2, "Ann", 50)
    game.undo(1)
    assert state(game) == ("playing", None, {"Ann": 90, "Ben": 90})


def test_correcting_it_to_a_later_round_asks_about_that_one(game, owner):
    game.enter(3, "Ann", 15)
    answer(owner, game, 2, "Ann", 60)
    assert answer(owner, game, 2, "Ann", 50)["answer"] == "End the game after round 3"
    assert state(game) == ("finished", 3, {"Ann": 105, "Ben": 55})


def test_the_tables_own_ending_outlasts_it(game, owner):
    end_early(game.id, by=game.by)
    assert send(owner, game, 5, "Ann", 1).status_code == 404
    answer(owner, game, 2, "Ann", 60)
    send(owner, game, 2, "Ann", 40)
    assert state(game) == ("finished", 4, {"Ann": 80, "Ben": 90})


def test_a_move_asks_too_and_the_plain_form_offers_both_answers(new_game, owner):
    game = new_game("Ann Ben", **RULES).rounds((60, 10), (0, 50), (5, 5))
    url, fields = game.cell_url(2, "Ben") + "/move", move_fields(game, 2, "Ben", "Ann")
    assert asked(owner.post(url, fields, **JSON))["other"]["code"]
    page = owner.post(url, fields)
    assert "Keep counting the later rounds" in page.text
    assert press(owner, page, "End the game after round 2").status_code == 302
    assert state(game) == ("finished", 2, {"Ann": 110, "Ben": 10})


def test_the_api_counts_every_round_and_asks_nothing(game, api):
    def put(number, revision):
        body = {"op": new_id(), "revision": revision, "points": 60}
        return api("put", f"games/{game.id}/rounds/{number}/seats/{game.seat('Ann')}", body)

    assert put(2, 1).status_code == 200
    assert state(game) == ("finished", None, {"Ann": 100, "Ben": 90})
    assert put(5, 0).status_code == 404


def test_a_late_joiners_start_reaches_nothing_before_they_join(new_game, owner):
    game = new_game("Ann Ben", **RULES).rounds((10, 10), (10, 10))
    game.join("Cleo", 3, "worst")
    game.rounds((1, 1, 1), first=3)
    assert "Ann to 100 in round 2" in asked(send(owner, game, 2, "Ann", 95))["message"]
