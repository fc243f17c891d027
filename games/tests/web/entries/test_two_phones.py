"""Scores that arrive late, from a phone that has not seen the other's."""

import pytest

from games.models.ids import new_id
from games.tests.support.hands import HANDS, rows_of
from games.tests.support.screens import JSON, asked, round_fields, send
from games.tests.support.tables import assert_settled

HALVES = (("Ann", "Ben"), ("Cleo", "Dev"))
either_order = pytest.mark.parametrize("halves", [HALVES, HALVES[::-1]], ids=["AB", "BA"])


def outbox(names, scores):
    return [
        (number, name, scores[name][number - 1])
        for number in range(1, len(scores[names[0]]) + 1)
        for name in names
    ]


@either_order
@pytest.mark.parametrize("interleaved", [False, True])
@pytest.mark.parametrize(
    ("rules", "status"),
    [
        ({"rounds": [{"cards": 7}] * 4}, "finished"),
        ({"preset": "points", "length": 4}, "finished"),
        ({"preset": "points", "target": 50}, "finished"),
        ({"preset": "points", "target": 500}, "playing"),
        ({"preset": "points"}, "playing"),
    ],
)
def test_half_the_table_each_merges(new_game, joined, halves, interleaved, rules, status):
    game = new_game("Ann Ben Cleo Dev", **rules)
    scores = {"Ann": (0, 9, 9, 40), "Ben": (5, 0, 5, 5), "Cleo": (7, 7, 0, 7), "Dev": (3, 3, 3, 0)}
    first, second = (
        [(phone, *each) for each in outbox(names, scores)]
        for phone, names in zip((joined("scorer"), joined("scorer")), halves, strict=True)
    )
    queue = [*first[:5], *second, *first[5:]] if interleaved else first + second
    for phone, number, name, points in queue:
        reply = send(phone, game, number, name, points, revision=0)
        assert reply.status_code == 200, reply.text
    assert (game.game.status, game.totals) == (status, {n: sum(s) for n, s in scores.items()})
    assert_settled(game.table)


@either_order
@pytest.mark.parametrize("ends", [True, False])
def test_a_phone_that_played_on_past_the_target_is_asked_once(new_game, owner, halves, ends):
    """Cleo reaches it in round 2, and that phone stops. The other cannot know."""
    game = new_game("Ann Ben Cleo Dev", preset="points", target=50)
    scores = {"Ann": (1, 1, 1, 1), "Ben": (2, 2, 2, 2), "Cleo": (30, 30), "Dev": (3, 3)}
    questions = []
    for number, name, points in [each for names in halves for each in outbox(names, scores)]:
        reply = send(owner, game, number, name, points, revision=0)
        if reply.status_code != 200:
            questions.append(question := asked(reply))
            code = question["code"] if ends else question["other"]["code"]
            assert send(owner, game, number, name, points, confirm=code).status_code == 200
    assert [each["answer"] for each in questions] == ["End the game after round 2"]
    assert game.entry(4, "Ben").points == 2
    assert (game.game.status, game.totals["Ben"]) == (("finished", 4) if ends else ("playing", 8))


def test_a_late_joiners_phone_need_not_wait_for_the_round_before(new_game, owner):
    game = new_game("Ann Ben", preset="points").rounds((1, 2))
    game.join("Cleo", 3, "zero")
    assert [send(owner, game, n, "Cleo", 5).status_code for n in (4, 3, 4)] == [404, 200, 200]


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [
        (("points", "24"), ("points", "24"), ("points", [], 1)),
        (("leftovers", "K K 4"), ("points", "24"), ("leftovers", ["K", "K", "4"], 1)),
        (("points", "24"), ("leftovers", "K K 4"), ("leftovers", ["K", "K", "4"], 2)),
        (("leftovers", "K K 4"), ("leftovers", "4 Q J"), ("leftovers", ["K", "K", "4"], 1)),
        (("out", ""), ("points", "0"), ("out", [], 1)),
        (("points", "0"), ("out", ""), ("points", [], 1)),
        (("sat_out", ""), ("sat_out", ""), ("sat_out", [], 1)),
        (("clear", ""), ("clear", ""), (None, [], 1)),
    ],
)
def test_equal_scores_agree_and_keep_the_cards(new_game, owner, first, second, kept):
    game = new_game(out_bonus=-5)
    points = send(owner, game, 1, "Ann", first[1], first[0]).json()["points"]
    reply = send(owner, game, 1, "Ann", second[1], second[0], revision=0).json()
    assert (reply["kind"], reply["cards"], reply["revision"], reply["points"]) == (*kept, points)
    assert game.game.changes.count() == 1 + kept[-1]


def test_both_notes_are_kept_and_so_is_who_was_out_first(new_game, owner):
    game = new_game(out_bonus=-5)
    send(owner, game, 1, "Ann", kind="out", note="at once")
    send(owner, game, 1, "Ben", kind="out")
    reply = send(owner, game, 1, "Ann", 0, revision=0, note="lucky").json()
    assert (reply["note"], game.totals["Ann"], game.totals["Ben"]) == ("at once / lucky", -5, 0)


def test_other_scores_still_conflict_and_so_does_a_script(new_game, owner, api):
    game = new_game()
    game.enter(1, "Ann", 24)
    for text, kind in ((23, "points"), ("", "clear"), ("", "sat_out")):
        assert send(owner, game, 1, "Ann", text, kind, revision=0).status_code == 409
    game.enter(1, "Ben", "sat")  # 24 for now, until Cleo's is in.
    assert send(owner, game, 1, "Ben", 24, revision=0).status_code == 409
    body = {"op": new_id(), "revision": 0, "points": 24}
    assert api("put", f"games/{game.id}/rounds/1/seats/{game.seat('Ann')}", body).status_code == 409


@pytest.fixture
def poker(new_game):
    return new_game("Ann Ben", preset="thirteen-cards")


def whole(phone, game, way, seats):
    return phone.post(
        f"{game.url}/rounds/1/{way}", round_fields(game, 1, seats, revision=0), **JSON
    )


def test_equal_rounds_agree_however_they_were_entered(poker, owner):
    typed = {"Ann": {"points": 1}, "Ben": {"points": -1}}
    placed = {"Ann": {"front": 1, "middle": 1, "back": 1}, "Ben": {}}
    for way, seats in (("points", typed), ("places", placed)) * 2:
        assert whole(owner, poker, way, seats).status_code == 200
    assert [(e.kind, e.revision) for e in poker.table.entries.values()] == [("places", 2)] * 2
    assert whole(owner, poker, "points", {"Ann": {"points": 2}, "Ben": {}}).status_code == 409
    poker.rounds([rows_of("Ann"), rows_of("Ben")])
    assert whole(owner, poker, "points", typed).json()["entries"][0]["kind"] == "rows"


def test_only_the_very_same_hand_agrees_with_a_hidden_one(poker, owner):
    def guess(text):
        return send(owner, poker, 1, "Ann", text, "rows", revision=0)

    poker.enter(1, "Ann", rows_of("Ann"))
    same = guess(HANDS["Ann"].replace("AS AH", "AH AS")).json()
    assert (same["kind"], same["cards"], same["revision"]) == ("hidden", [], 1)
    rearranged = HANDS["Ann"].replace("2C", "##").replace("3C", "2C").replace("##", "3C")
    near, far = guess(rearranged), guess(HANDS["Cleo"])
    assert (near.status_code, near.json()) == (409, far.json())
