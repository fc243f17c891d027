"""No page, reply or message gives a card away before the showdown."""

import html
import re

import pytest

from games.rules.cards import read_cards
from games.rules.play import Kind, Play
from games.services.entries import save_round
from games.services.rules import preview_rules
from games.tests.support.files import exported, forget_everything, imported
from games.tests.support.hands import HANDS, rows_of
from games.tests.support.screens import JSON, asked, move_fields, press, round_fields, send
from games.tests.support.tables import assert_settled, refused

ANNS_QUEENS = re.compile(r"\bQ[SHDC]\b|Q[♠♥♦♣]|queen", re.IGNORECASE)


@pytest.fixture
def game(new_game):
    return new_game("Ann Ben Cleo Dev", preset="thirteen-cards-reports")


def everything_shown(game, owner, api):
    cell = game.cell_url(1, "Ann")
    pages = [game.url, f"{game.url}/live", f"{game.url}/changes", f"{game.url}/rounds/1", cell]
    replies = [owner.get(page) for page in [*pages, f"{game.url}/rounds/1/points"]]
    stale = {"op": "x", "revision": 0, "kind": "sat_out"}
    replies += [
        owner.post(cell, stale),
        owner.post(cell, stale, **JSON),
        api("get", f"games/{game.id}"),
    ]
    assert [reply.status_code for reply in replies[-3:]] == [409, 409, 200]
    return html.unescape(" ".join(reply.text for reply in replies))


def test_hands_show_only_once_all_are_in(game, owner, api):
    for name in ("Ann", "Ann", "Ben", "Cleo"):
        reply = game.enter(1, name, rows_of(name))
        assert (reply["points"], reply["cards"], reply["kind"]) == (None, [], "hidden")
    assert not ANNS_QUEENS.search(everything_shown(game, owner, api))
    game.enter(1, "Dev", rows_of("Dev"))
    assert ANNS_QUEENS.search(everything_shown(game, owner, api))
    # Ann sweeps everyone: (1 + 1 + 4) × 2 × 2 each. Ben sweeps two for 12, Cleo one for 6.
    assert game.totals == {"Ann": 72, "Ben": 0, "Cleo": -30, "Dev": -42}


def test_a_card_in_two_hands_blocks_neither_and_is_named_once_all_are_in(game, owner, api):
    game.enter(1, "Ann", rows_of("Ann"))
    assert not game.questions(1, "Ben", rows_of("Ben", ("2D", "2C")))
    game.enter(1, "Ben", rows_of("Ben", ("2D", "2C")))
    game.enter(1, "Cleo", rows_of("Cleo"))
    assert "2♣" not in everything_shown(game, owner, api)
    game.enter(1, "Dev", rows_of("Dev"))
    shown = everything_shown(game, owner, api)
    assert "the 2♣ can't be in two hands" in shown
    assert not ANNS_QUEENS.search(shown)
    entries = api("get", f"games/{game.id}").json()["rounds"][0]["entries"]
    assert [entry["clash"] for entry in entries] == [["2C"], ["2C"], [], []]
    assert (set(game.totals.values()), game.game.current_round) == ({0}, 1)
    game.enter(1, "Ben", rows_of("Ben"))
    assert game.totals["Ann"] == 72


def test_a_foul_is_questioned_and_a_natural_given_up_is_pointed_out_on_screen_only(game):
    assert list(game.questions(1, "Dev", rows_of("Dev"))) == ["foul"]
    dragon = Play(Kind.ROWS, read_cards("2H 3D 4C 5S 6H 7D 8C 9S 10H JD QC KS AS"))
    asked = refused("unconfirmed", game.enter, 1, "Ann", dragon, confirm=[])
    assert [each.code for each in asked.questions] == ["natural_given_up"]
    assert game.enter(1, "Ann", dragon, confirm=False)["revision"] == 1


def test_typed_points_must_sum_to_zero_and_the_last_is_worked_out(game, owner):
    url, seats = f"{game.url}/rounds/1/points", [game.seat(name) for name in HANDS]

    def send(*texts):
        data = {f"points-{seat}": text for seat, text in zip(seats, texts, strict=True)}
        return owner.post(url, {"op": "a", **data, **{f"revision-{seat}": 0 for seat in seats}})

    assert "These add up to +1" in send("3", "-1", "-1", "0").text
    send("3", "−1", "", "2+2")
    assert game.totals == {"Ann": 3, "Ben": -1, "Cleo": -6, "Dev": 4}
    refused("not_zero_sum", game.enter, 1, "Ann", 4)
    refused("mixed_round", game.enter, 1, "Ann", rows_of("Ann"))
    game.enter(1, "Ann", None)
    assert set(game.totals.values()) == {0}


def test_sitting_out_and_joining_late_score_zero(game):
    game.rounds([rows_of("Ann"), rows_of("Ben"), "sat", "sat"])
    refused("table_size", game.join, "Eve", 2)
    game.leave("Dev")
    game.join("Eve", 2, "worst")
    assert game.totals == {"Ann": 12, "Ben": -12, "Cleo": 0, "Dev": 0, "Eve": 0}
    writes = [game.write(2, "Ann", 0, adjust=5)]
    refused("not_zero_sum", save_round, game.id, 2, writes, op="a", by=game.by)


@pytest.mark.parametrize(
    ("kind", "text", "answer"),
    [
        ("rows", HANDS["Ben"], "Replace Ann's hidden hand"),
        ("rows", HANDS["Ann"], "Replace Ann's hidden hand"),
        ("clear", "", "Clear Ann's hidden hand"),
        ("sat_out", "", "Drop the hidden hand and sit Ann out"),
    ],
)
def test_a_screen_is_asked_before_a_hidden_hand_is_lost(game, owner, kind, text, answer):
    game.enter(1, "Ann", rows_of("Ann"))
    question = asked(send(owner, game, 1, "Ann", text, kind))
    assert (question["answer"], game.entry(1, "Ann").revision) == (answer, 1)
    assert send(owner, game, 1, "Ann", text, kind, confirm=question["code"]).status_code == 200
    assert game.enter(1, "Ann", rows_of("Ann"), confirm=False)["revision"] == 3


@pytest.mark.parametrize(
    ("way", "own", "more", "answer"),
    [
        ("points", {"points": 0}, {}, "Drop the hidden hands of Ann and Ben and save the points"),
        (
            "places",
            {"special": "foul"},
            {},
            "Drop the hidden hands of Ann and Ben and save the places",
        ),
        ("points", {}, {"clear": 1}, "Clear the hidden hands of Ann and Ben"),
    ],
)
def test_and_before_a_whole_round_replaces_them(game, owner, way, own, more, answer):
    for name in ("Ann", "Ben"):
        game.enter(1, name, rows_of(name))
    url = f"{game.url}/rounds/1/{way}"
    fields = round_fields(game, 1, dict.fromkeys(HANDS, own)) | more
    assert asked(owner.post(url, fields, **JSON))["answer"] == answer
    assert press(owner, owner.post(url, fields), answer).status_code == 302
    assert not game.entry(1, "Ann").cards


@pytest.fixture
def shown(game):
    return game.rounds([rows_of(name) for name in HANDS])


def cells(game, api):
    return api("get", f"games/{game.id}").json()["rounds"][0]["entries"]


def test_hands_that_were_seen_stay_shown_when_a_correction_clashes(shown, owner, api):
    reply = send(owner, shown, 1, "Ben", HANDS["Ben"].replace("2D", "2C"), "rows").json()
    assert (reply["kind"], reply["clash"], reply["points"]) == ("rows", ["2C"], None)
    assert [len(cell["cards"]) for cell in cells(shown, api)] == [13] * 4
    page = owner.get(f"{shown.url}/rounds/1").text
    assert (page.count("Another hand has the 2♣ too"), "four queens" in page) == (2, True)
    assert HANDS["Ann"].replace(" /", "") in owner.get(shown.cell_url(1, "Ann")).text
    assert_settled(shown.table)
    assert send(owner, shown, 1, "Ann", HANDS["Ann"].replace("2C", "2D"), "rows").status_code == 200
    assert shown.totals["Ann"] == 72


def test_and_through_clear_undo_and_a_move(shown, owner, api):
    shown.enter(1, "Ben", rows_of("Ben", ("2D", "2C")))
    shown.enter(1, "Ben", None)
    assert [len(cell["cards"]) for cell in cells(shown, api)] == [13, 0, 13, 13]
    shown.undo()
    owner.post(shown.cell_url(1, "Ben") + "/move", move_fields(shown, 1, "Ben", "Dev"))
    assert [len(cell["cards"]) for cell in cells(shown, api)] == [13] * 4


def test_a_new_deal_in_the_same_round_is_hidden_again(shown, api):
    fresh = Play(Kind.ROWS, read_cards("2H 3D 4C 5S 6H 7D 8C 9S 10H JD QC KS AS"))
    shown.enter(1, "Ann", fresh)
    assert [cell["kind"] for cell in cells(shown, api)] == ["hidden", "rows", "rows", "rows"]


def test_the_archive_lists_a_hand_only_once_it_has_been_seen(game):
    dragon = Play(Kind.HAND, read_cards("2H 3D 4C 5S 6H 7D 8C 9S 10H JD QC KS AS"))
    game.rounds([rows_of("Cleo"), "sat", "sat", rows_of("Dev")])
    game.enter(2, "Ann", dragon)
    game.enter(2, "Ann", rows_of("Ann"))
    game.enter(2, "Ben", rows_of("Ben"))
    game.enter(2, "Ben", None)
    archive, totals = exported("json").decode(), game.totals
    assert "7S 7H 7D" in archive
    assert not re.search('Q[SHDC]"?[ "]|JS JH|"hand"', archive + exported("csv").decode())
    forget_everything()
    imported(archive.encode())
    assert (game.totals, game.entry(2, "Ann").kind) == (totals, "")
    assert game.game.changes.first().summary == "Round 2, Ben: cleared, was a hand"


def test_a_preview_of_new_rules_says_nothing_of_a_hidden_hand(game):
    game.enter(1, "Ann", Play(Kind.HAND, read_cards("2H 3D 4C 5S 6H 7D 8C 9S 10H JD QC KS AS")))
    assert preview_rules(game.table, {"preset": "thirteen-cards"}).misfits == []
