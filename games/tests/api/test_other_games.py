"""Spades, Oh Hell and Phase 10, through the API."""

import json
from pathlib import Path

import pytest

from games.models import Player
from games.models.ids import new_id

CASES = (Path(__file__).parents[1] / "cases" / "games.jsonl").read_text().splitlines()
TEAMS = [["Ida", "Kai"], ["Jo", "Lu"]]
THREE = ["Ida", "Jo", "Kai"]


class Played:
    def __init__(self, api, **start):
        response = api("post", "games", start)
        assert response.status_code == 201, response.json()
        self.api, self.path = api, f"games/{response.json()['id']}"
        self.seats, self.revisions = [seat["id"] for seat in response.json()["seats"]], {}

    def put(self, number, *entries, confirm=False):
        """None leaves a seat out. Gives the points, or the codes of why not."""
        given = [
            {"seat": seat, "revision": self.revisions.get((number, seat), 0), **entry}
            for seat, entry in zip(self.seats, entries, strict=False)
            if entry is not None
        ]
        body = {"op": new_id(), "entries": given, "confirm": confirm}
        self.reply = reply = self.api("put", f"{self.path}/rounds/{number}", body).json()
        if "error" in reply:
            return [each["code"] for each in reply.get("warnings") or [reply["error"]]]
        self.revisions |= {(number, each["seat"]): each["revision"] for each in reply["entries"]}
        return [each["points"] for each in reply["entries"]]

    def get(self):
        return self.api("get", self.path).json()

    def each(self, field):
        return [seat[field] for seat in self.get()["seats"]]


def hand(bids, tricks=None):
    return {"bids": bids, **({"tricks": tricks} if tricks else {})}


def spades(api, **rules):
    return Played(api, teams=TEAMS, rules={"preset": "spades", **rules})


@pytest.mark.parametrize("case", [json.loads(line) for line in CASES])
def test_whole_games_give_their_totals_and_places(api, case):
    game = Played(api, **case["start"])
    for number, entries in enumerate(case["rounds"], start=1):
        assert game.get()["status"] == "playing"
        game.put(number, *entries, confirm=True)
    status, totals, places = game.get()["status"], game.each("total"), game.each("place")
    assert {"status": status, "totals": totals, "places": places} == case["expect"]


@pytest.mark.parametrize(
    ("bids", "tricks", "points"),
    [
        ([4, 3], [5, 4], 72),
        ([0, 4], [0, 4], 140),
        ([0, 4], [0, 3], 60),
        ([0, 4], [1, 4], -59),
        ([0, 4], [1, 3], -139),
        (["blind", 4], [0, 4], 240),
        ([0, "blind"], [2, 0], 102),
    ],
)
def test_a_hand_of_spades(api, bids, tricks, points):
    assert spades(api).put(1, hand(bids, tricks)) == [points, None]


@pytest.mark.parametrize(("taken", "total", "bags"), [(7, 389, 9), (8, 290, 0), (9, 291, 1)])
def test_ten_bags_cost_100_and_the_rest_carry_over(api, taken, total, bags):
    game = spades(api)
    for number, (bid, took) in enumerate([(9, 12), (8, 12), (8, 8), (8, 8)], start=1):
        game.put(number, hand([bid - 1, 1], [took, 0]), hand([1, 1], [13 - took, 0]))
    assert (game.each("total")[0], game.each("bags")[0]) == (337, 7)
    game.put(5, hand([3, 2], [taken, 0]))
    assert (game.each("total")[0], game.each("bags")[0]) == (total, bags)


def test_a_correction_moves_a_later_rounds_penalty(api):
    game = spades(api, bags=4)
    for number in (1, 2, 3):
        game.put(number, hand([3, 2], [4, 3]), hand([3, 3], [3, 3]))

    def first_team():
        return [each["entries"][0]["points"] for each in game.get()["rounds"][:3]]

    assert first_team() == [52, -48, 52]
    game.put(1, hand([4, 2], [4, 3]))
    assert first_team() == [61, 52, -48]


def test_bids_wait_for_their_tricks(api):
    game = spades(api)
    assert game.put(1, hand([4, 0]), hand([3, 5])) == [None, None]
    assert [(each["bids"], each["tricks"]) for each in game.reply["entries"]] == [
        ([4, 0], None),
        ([3, 5], None),
    ]
    assert len(game.get()["rounds"]) == 1
    assert game.put(1, hand([4, 0], [5, 0]), hand([3, 5], [3, 5])) == [141, 80]
    assert len(game.get()["rounds"]) == 2


def test_a_shared_lead_at_the_target_is_played_on(api):
    game = spades(api, target=60)
    game.put(1, hand([3, 3], [3, 3]), hand([3, 3], [3, 3]), confirm=True)
    assert game.get()["status"] == "playing"
    game.put(2, hand([3, 3], [3, 3]), hand([3, 4], [3, 4]))
    assert (game.get()["status"], game.each("place")) == ("finished", [2, 1])


@pytest.mark.parametrize(
    ("entry", "code", "cause"),
    [
        (hand([4, 3], [14, 0]), "too_many_tricks", "14 tricks"),
        (hand([4, 3], [7, 7]), "too_many_tricks", "14 tricks"),
        (hand([14, 0]), "bid_too_high", "bid of 14"),
        (hand([4]), "bad_bids", "Ida and Kai"),
        (hand([4, 3], [7]), "bad_bids", "each player"),
        (hand([4, -1]), "bad_bids", "below 0"),
        (hand([]), "bids_needed", "bids first"),
        ({"points": 5, "tricks": [4, 3]}, "bad_entry", "only with “bids”"),
        ({"points": 5, "made_phase": True}, "wrong_kind", "made_phase"),
        ({"foul": True}, "wrong_kind", "places"),
    ],
)
def test_impossible_hands_are_refused_with_the_cause(api, entry, code, cause):
    game = spades(api)
    assert game.put(1, entry, confirm=True) == [code]
    assert cause in game.reply["error"]["message"]


def test_tricks_that_do_not_add_up_are_questioned_once_all_are_in(api):
    game = spades(api)
    assert game.put(1, hand([4, 3], [4, 4]), hand([3, 3])) == [71, None]
    assert game.put(1, None, hand([3, 3], [3, 3])) == ["trick_sum"]
    assert game.put(1, None, hand([3, 3], [3, 3]), confirm=True) == [71, 60]


@pytest.mark.parametrize(
    ("start", "code"),
    [
        ({"teams": [["Ida", "Kai"], ["Jo", "ida"]]}, "player_twice"),
        ({"teams": [["Ida", "Kai"], []]}, "empty_team"),
        ({"teams": [["Ida", "Kai"]]}, "table_size"),
        ({"teams": TEAMS, "players": THREE}, "invalid"),
        ({}, "invalid"),
        ({"teams": TEAMS, "rules": {"preset": "three-thirteen"}}, "no_teams"),
        ({"players": ["Ida", "Jo"], "rules": {"preset": "oh-hell"}}, "table_size"),
        (
            {"players": list("ABCDEF"), "rules": {"preset": "oh-hell", "most_cards": 9}},
            "table_size",
        ),
        ({"teams": TEAMS, "result": {"winners": [2]}}, "bad_result"),
    ],
)
def test_an_impossible_table_is_refused_and_adds_nobody(api, start, code):
    response = api("post", "games", {"rules": {"preset": "spades"}, **start})
    assert (response.status_code, response.json()["error"]["code"]) == (422, code)
    assert not Player.objects.exists()


def test_a_team_is_one_seat_and_each_of_its_players_wins(api):
    game = Played(api, teams=TEAMS, rules={"preset": "spades"}, result={"totals": [430, 512]})
    assert (game.each("players"), game.each("name")) == (TEAMS, ["Ida & Kai", "Jo & Lu"])
    assert (game.get()["status"], game.each("place")) == ("finished", [2, 1])
    rows = api("get", "leaderboard?preset=spades").json()["items"]
    assert {row["name"]: row["wins"] for row in rows} == {"Jo": 1, "Lu": 1, "Ida": 0, "Kai": 0}


@pytest.mark.parametrize(
    ("result", "totals", "places"),
    [
        ({"winners": [1]}, [None] * 3, [2, 1, 2]),
        ({"totals": [7, 10, 9]}, [7, 10, 9], [3, 1, 2]),
        ({"totals": [7, 10, 9], "winners": [0]}, [7, 10, 9], [1, 2, 3]),
    ],
)
def test_a_result_logs_a_finished_game(api, result, totals, places):
    rules = {"preset": "points", "name": "Catan", "wins": "high"}
    game = Played(api, players=THREE, rules=rules, result=result)
    assert (game.each("total"), game.each("place"), game.get()["rounds"]) == (totals, places, [])


@pytest.mark.parametrize(("players", "most"), [(3, 10), (5, 10), (6, 8), (7, 7)])
def test_oh_hell_deals_down_to_one_and_back(api, players, most):
    game = Played(api, players=list("ABCDEFG"[:players]), rules={"preset": "oh-hell"})
    deals = [each["cards"] for each in game.get()["rounds"]]
    assert deals == [*range(most, 0, -1), *range(2, most + 1)]


def test_even_bids_are_questioned_once_and_only_with_the_hook(api):
    game = Played(api, players=THREE, rules={"preset": "oh-hell", "most_cards": 3})
    bids = [hand([1]), hand([2]), hand([0])]
    assert game.put(1, *bids) == ["bids_even"]
    game.put(1, *bids, confirm=True)
    assert game.put(1, hand([1], [1]), hand([2], [1]), hand([0], [1])) == [11, 1, 1]
    assert game.put(2, hand(["blind"])) == ["bad_bids"]

    rules = {"preset": "oh-hell", "most_cards": 3, "hook": False, "missed_scores_nothing": True}
    game = Played(api, players=THREE, rules=rules)
    assert game.put(1, hand([1], [1]), hand([2], [1]), hand([0], [1])) == [11, 0, 0]


def test_phases_outrank_points_and_end_the_game(api):
    game = Played(api, players=THREE, rules={"preset": "phase-10", "phases": 2})
    made = {"points": 90, "made_phase": True}
    game.put(1, made, {"out": True}, {"points": 5})
    assert [each["made_phase"] for each in game.reply["entries"]] == [True, True, False]
    assert game.put(2, {"points": 7, "made_phase": True}) == ["impossible_points"]
    assert game.put(2, {"out": True, "made_phase": False}) == ["bad_entry"]
    game.put(2, made)
    assert game.get()["status"] == "playing"
    game.put(2, None, {"points": 5, "made_phase": False}, {"out": True})
    assert game.get()["status"] == "finished"
    assert (game.each("phases_made"), game.each("place")) == ([2, 1, 1], [1, 2, 2])
