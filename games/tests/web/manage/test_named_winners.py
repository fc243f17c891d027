import pytest

from games.services.games import end_early, name_winner, resume_game
from games.tests.support.open_form import OpenForm, said
from games.tests.support.tables import refused

END, SAVE = "End after round 1", "Save the winner"


@pytest.fixture
def game(new_game):
    return new_game(preset="points", target=100).rounds((5, 10, 20))


def page(client, game, action):
    return OpenForm(client, f"{game.url}/manage/{action}")


def named(game):
    return [seat.name for seat in game.table.seats if seat.won]


def test_ending_with_another_winner_is_one_change(owner, game):
    changes = game.game.changes.count()
    page(owner, game, "end").press_twice(END, winner=game.seat("Cleo"))
    assert game.places == {"Ann": 2, "Ben": 3, "Cleo": 1}
    assert game.game.changes.count() == changes + 1
    game.undo()
    assert (game.game.status, named(game)) == ("playing", [])
    game.undo()
    assert game.places["Cleo"] == 1
    resume_game(game.id, by=game.by)
    assert named(game) == []


@pytest.mark.parametrize("picked", ["", "Ann"])
def test_the_leader_is_never_named(owner, game, picked):
    end = page(owner, game, "end")
    assert "The leader: Ann" in said(end.reply)
    end.press_twice(END, **{"winner": game.seat(picked)} if picked else {})
    game.enter(1, "Ann", 15)
    assert game.places == {"Ann": 2, "Ben": 1, "Cleo": 3}


def test_one_of_two_leaders_can_be_named(owner, game):
    game.enter(1, "Ben", 5)
    end = page(owner, game, "end")
    assert "Ann and Ben share the lead" in said(end.reply)
    end.press(END, winner=game.seat("Ben"))
    assert game.places == {"Ann": 2, "Ben": 1, "Cleo": 3}


def test_a_stale_page_ends_nothing_and_takes_no_win_away(owner, game):
    before_correction = page(owner, game, "end")
    game.enter(1, "Ann", 15)
    assert (before_correction.press(END).status_code, game.game.status) == (409, "playing")
    one, other = page(owner, game, "end"), page(owner, game, "end")
    one.press(END, winner=game.seat("Cleo"))
    assert "given the win to Cleo" in said(other.press(END))

    stale = page(owner, game, "winner")
    name_winner(game.id, game.seat("Ann"), by=game.by)
    conflict = stale.press(SAVE, winner="")
    assert (conflict.status_code, named(game)) == (409, ["Ann"])
    OpenForm(owner, conflict).press_twice(SAVE)
    assert named(game) == []


def test_a_winner_named_after_the_target_lasts_as_long_as_that_ending(joined, game):
    scorer = joined("scorer")
    game.rounds((0, 0, 90), first=2)
    assert f"{game.url}/manage/winner" in scorer.get(f"{game.url}/manage").text
    page(scorer, game, "winner").press_twice(SAVE, winner=game.seat("Ben"))
    game.enter(2, "Cleo", None)
    game.enter(2, "Cleo", 95)
    assert game.places == {"Ann": 2, "Ben": 1, "Cleo": 3}
    game.enter(2, "Cleo", 9)
    assert (game.game.status, named(game)) == ("playing", [])
    game.undo()
    assert game.places["Ben"] == 1


def test_who_cannot_be_named(owner, game, new_game):
    refused("cannot_name_winner", name_winner, game.id, game.seat("Ben"), by=game.by)
    game.leave("Cleo")
    game.rounds((1, 2), first=2)
    refused("cannot_name_winner", end_early, game.id, by=game.by, winner=game.seat("Cleo"))
    rummy = new_game().rounds((0, 5, 7))
    assert "Who won?" not in said(page(owner, rummy, "end").reply)
    refused("cannot_name_winner", end_early, rummy.id, by=game.by, winner=rummy.seat("Ben"))
