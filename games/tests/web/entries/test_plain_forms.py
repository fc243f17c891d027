"""The forms that need no script do what their buttons say."""

import pytest

from games.tests.support.screens import press

DRAGON = "2H 3D 4C / 5S 6H 7D 8C 9S / 10H JD QC KS AS"


@pytest.mark.parametrize("preset", ["three-thirteen", "points"])
def test_a_number_typed_over_sitting_out_is_that_number(new_game, owner, preset):
    game = new_game(preset=preset).rounds(("sat", 0, 9))
    press(owner, owner.get(game.cell_url(1, "Ann")), "Save", text="12")
    assert (game.entry(1, "Ann").kind, game.totals["Ann"]) == ("points", 12)


def test_so_it_is_after_a_refusal(new_game, owner):
    game = new_game(preset="points").rounds(("sat", 0, 9))
    page = press(owner, owner.get(game.cell_url(1, "Ann")), "Sat out", text="lots")
    assert (page.status_code, 'value="lots"' in page.text) == (422, True)
    press(owner, page, "Save", text="12")
    assert (game.entry(1, "Ann").kind, game.totals["Ann"]) == ("points", 12)


def test_and_among_a_whole_rounds_points(new_game, owner):
    game = new_game(preset="thirteen-cards").rounds(("sat", 2, -2))
    url, ann, ben = (
        f"{game.url}/rounds/1/points",
        *(f"points-{game.seat(n)}" for n in ("Ann", "Ben")),
    )
    press(owner, owner.get(url), "Save the round", **{ben: ""})
    assert game.entry(1, "Ann").kind == "sat_out"
    press(owner, owner.get(url), "Save the round", **{ann: "5", ben: ""})
    assert game.totals == {"Ann": 5, "Ben": -3, "Cleo": -2}


def test_sitting_out_does_not_take_the_number_that_was_there(new_game, owner):
    game = new_game().rounds((4, 0, 9))
    press(owner, owner.get(game.cell_url(1, "Ann")), "Sat out")
    assert game.totals["Ann"] == 9
    press(owner, owner.get(game.cell_url(1, "Ann")), "Sat out", text="15")
    assert (game.entry(1, "Ann").kind, game.totals["Ann"]) == ("sat_out", 15)


def test_an_answer_holds_only_for_what_was_asked_about(new_game, owner):
    game = new_game()
    page = press(owner, owner.get(game.cell_url(1, "Ann")), "Save", text="9 k")
    page = press(owner, page, "Save", text="8 k")
    assert "Is a card missing?" in page.text
    press(owner, page, "Save 18 anyway")
    assert game.totals["Ann"] == 18


def test_each_answer_is_named_and_given_in_turn(new_game, owner):
    game = new_game("Ann Ben", preset="thirteen-cards-reports")
    page = press(owner, owner.get(game.cell_url(1, "Ann")), "Save", text=DRAGON)
    assert press(owner, page, "Set as rows and give up the dragon").status_code == 302
    foul = "2H 3D 4C / 10H JD QC KS AS / 5S 6H 7D 8C 9S"
    page = press(owner, owner.get(game.cell_url(1, "Ann")), "Save", text=foul)
    for words in (
        "Replace Ann's hidden hand",
        "Save it as a foul",
        "Set as rows and give up the dragon",
    ):
        assert game.entry(1, "Ann").revision == 1
        page = press(owner, page, words)
    assert game.entry(1, "Ann").cards == foul.replace(" /", "")


def test_a_conflict_offers_the_very_thing_that_was_sent(new_game, owner):
    game = new_game().rounds((4, 0, 9))
    page = owner.get(game.cell_url(1, "Ann"))
    game.enter(1, "Ann", 5)
    page = press(owner, page, "Clear")
    assert "Keep theirs" in page.text
    press(owner, page, "Use mine instead")
    assert game.entry(1, "Ann").points is None
