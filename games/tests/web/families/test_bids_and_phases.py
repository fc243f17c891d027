"""Spades, Oh Hell and Phase 10 on the pages that need no script."""

import pytest

from games.models import Player
from games.models.ids import new_id
from games.rules.bids.outcomes import Bids
from games.rules.phases.outcomes import PhaseResult
from games.rules.play import Kind, Play
from games.services.games import end_early
from games.tests.support.pages import text_of
from games.tests.support.tables import Scorer, assert_settled

JSON = {"Accept": "application/json"}


def hand(bids, tricks=()):
    return Play(Kind.BIDS, outcome=Bids(bids, tricks))


def phase(points, made):
    return Play(Kind.POINTS, typed=points, outcome=PhaseResult(made))


@pytest.fixture
def spades(owner):
    teams = [["Ida", "Kai"], ["Jo", "Lu"]]
    return Scorer.start(owner.device, teams, preset="spades", bags=3, target=100)


def post_bids(client, game, name, bids, tricks="", revision=0, **options):
    seat = game.seat(name)
    fields = {f"bids-{seat}": bids, f"tricks-{seat}": tricks, f"revision-{seat}": revision}
    return client.post(f"{game.url}/rounds/1/bids", {"op": new_id(), **fields}, **options)


def test_bids_and_bags_show_on_the_table_and_the_tv(owner, spades):
    spades.rounds([hand((3, 2), (4, 3)), hand((3, 3), (3, 3))], [hand((4, 0)), hand((2, "blind"))])
    for address in (spades.url, f"/tv?game={spades.id}"):
        page = text_of(owner.get(address))
        assert "bid 4 + nil · 2 bags" in page
        assert "bid 2 + blind nil" in page


def test_a_rounds_page_explains_a_penalty_and_undo_takes_it_back(owner, spades):
    spades.rounds([hand((3, 2), (5, 3)), hand((3, 2), (3, 2))])
    assert "bid 3 + 2, took 5 + 3; lost 100 for bags" in text_of(
        owner.get(f"{spades.url}/rounds/1")
    )
    spades.enter(1, "Ida", hand((4, 2), (5, 3)))
    assert spades.totals == {"Ida & Kai": 62, "Jo & Lu": 50}
    spades.undo()
    assert spades.totals == {"Ida & Kai": -47, "Jo & Lu": 50}
    assert_settled(spades.table)


def test_the_plain_form_keeps_what_was_typed_when_it_refuses(owner, spades):
    assert f"{spades.url}/rounds/1/bids" in owner.get(spades.cell_url(1, "Ida")).text
    response = post_bids(owner, spades, "Ida", "4 + nil", "14 0")
    assert "That is 14 tricks, and this round has only 13." in response.text
    assert 'value="4 + nil"' in response.text
    assert "“x” is not a number of tricks" in post_bids(owner, spades, "Ida", "4 x").text
    assert post_bids(owner, spades, "Ida", "4 + nil", "5, 0").status_code == 302
    assert spades.totals["Ida & Kai"] == 141


def test_two_phones_agree_only_where_one_adds_to_the_other(owner, spades):
    spades.enter(1, "Ida", hand((4, 3)))
    assert post_bids(owner, spades, "Ida", "3 4", "4 3", headers=JSON).status_code == 409
    assert post_bids(owner, spades, "Ida", "4 3", "4 3", headers=JSON).status_code == 200
    # The same points by other bids, and then the bids alone, arriving late.
    assert post_bids(owner, spades, "Ida", "3 4", "4 3", headers=JSON).status_code == 409
    assert post_bids(owner, spades, "Ida", "4 3", headers=JSON).status_code == 200
    assert spades.entry(1, "Ida").describe() == "70 (bid 4 + 3, took 4 + 3)"


def test_a_nil_is_ones_own_in_the_stats_and_a_contract_is_shared(owner, spades):
    spades.rounds([hand((5, 0), (6, 0)), hand((0, 8), (1, 6))])

    def page(name):
        return text_of(owner.get(f"/players/{Player.objects.get(name=name).id}"))

    assert "Bids made 100% 1 of 1 Bags 1 in 1 round" in page("Ida")
    assert "Nils made 1 of 1 bid" in page("Kai")
    assert "Nils made 0 of 1 bid" in page("Jo")
    assert "Bids made 0% 0 of 1" in page("Lu")


def test_phase_10_says_each_phase_and_crowns_the_one_who_got_through(owner, new_game):
    game = new_game("Ann Ben", preset="phase-10", phases=2)
    game.rounds([phase(80, True), phase(5, False)])
    page = text_of(owner.get(game.url))
    assert "Ann you leads +80 80 Phase 2: a set of 3 and a run of 4" in page
    assert "behind" not in page
    game.rounds(["out", phase(10, False)], first=2)
    assert "Ann wins Every phase made" in text_of(owner.get(game.url))
    ben = text_of(owner.get(f"/players/{Player.objects.get(name='Ben').id}"))
    assert "Rounds stuck 2 most often on phase 1" in ben


def test_a_score_in_phase_10_must_say_whether_the_phase_was_made(owner, new_game):
    game = new_game("Ann Ben", preset="phase-10")

    def post(**fields):
        entry = {"op": new_id(), "revision": 0, "kind": "points", "text": "35", **fields}
        return owner.post(game.cell_url(1, "Ann"), entry, headers=JSON)

    assert "“Made the phase” or “Missed the phase”" in post().json()["error"]["message"]
    assert post(outcome="phase made").status_code == 200
    # Equal points are not the same score.
    assert post(outcome="phase missed").status_code == 409
    assert game.entry(1, "Ann").describe() == "35, made the phase"


def test_a_correction_that_ends_phase_10_sooner_is_asked_about(owner, new_game):
    game = new_game("Ann Ben", preset="phase-10", phases=2)
    game.rounds(
        ["out", phase(5, False)], [phase(5, False), "out"], [phase(5, False), phase(5, False)]
    )
    [question] = game.questions(2, "Ann", phase(5, True), confirm=()).values()
    assert question.message.startswith("That takes Ann to the last phase in round 2")


def test_ending_phase_10_early_goes_by_phases_unless_a_winner_is_named(owner, new_game):
    for winner, places, named in (("Ann", [1, 2], False), ("Ben", [2, 1], True)):
        game = new_game("Ann Ben", preset="phase-10").rounds([phase(80, True), phase(5, False)])
        end_early(game.id, by=game.by, winner=game.seat(winner))
        assert list(game.places.values()) == places
        assert any(seat.won for seat in game.table.seats) == named


def test_oh_hell_says_when_a_late_joiner_outgrows_the_deck(owner, new_game):
    game = new_game("A B C D E", preset="oh-hell")
    game.join("F", 1)
    assert "10 cards each: use two decks" in text_of(owner.get(game.url))
