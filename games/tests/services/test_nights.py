"""A night's words and links follow its only game."""

import pytest

from games.models import Night
from games.rules.limits import MAX_NOTE
from games.selectors.tables import find_table_and_version
from games.services.access.share_links import share, share_token
from games.services.games import set_date
from games.services.gatherings.nights import describe_night
from games.services.starting import start_rematch

WRONG, RIGHT, THIRD = "2019-12-23", "2019-12-24", "2019-12-25"
EVE = ("Christmas Eve", "Nana's", "It snowed.")


def words():
    return {night.date: (night.title, night.place, night.note) for night in Night.objects.all()}


def describe(date, title, place="", note=""):
    describe_night(date, title=title, place=place, note=note)


def move(game, date):
    set_date(game.id, date, by=game.by)


@pytest.fixture
def game(new_game):
    describe(WRONG, *EVE)
    return new_game("Ann Ben", played_on=WRONG)


@pytest.mark.parametrize("has_games", [False, True])
def test_they_follow_and_come_back(game, new_game, has_games):
    if has_games:
        new_game(played_on=RIGHT)
    move(game, RIGHT)
    for date in (RIGHT, WRONG, RIGHT, WRONG):
        assert words() == {date: EVE}
        game.undo()


def test_they_stay_with_the_nights_other_games_until_the_last_goes(game, new_game):
    other = new_game(played_on=WRONG)
    move(game, RIGHT)
    assert words() == {WRONG: EVE}
    move(other, RIGHT)
    assert words() == {RIGHT: EVE}


@pytest.mark.parametrize("has_games", [False, True])
def test_another_nights_own_words_are_kept_and_none_are_lost(game, new_game, has_games):
    if has_games:
        new_game(played_on=RIGHT)
    describe(RIGHT, "The big night", note="Walt sang.")
    before = words()
    move(game, RIGHT)
    assert words() == {RIGHT: ("The big night", "Nana's", "Walt sang.\nChristmas Eve\nIt snowed.")}
    move(game, THIRD)
    assert words() == {RIGHT: before[RIGHT], THIRD: EVE}
    move(game, WRONG)
    assert words() == before


def test_words_that_were_edited_after_the_move_go_back_as_edited(game):
    move(game, RIGHT)
    describe(RIGHT, "Xmas Eve", *EVE[1:])
    game.undo()
    assert words() == {WRONG: ("Xmas Eve", *EVE[1:])}


def test_a_night_that_grew_around_them_keeps_them(game, new_game):
    move(game, RIGHT)
    new_game(played_on=RIGHT)
    move(game, THIRD)
    assert words() == {RIGHT: EVE}


def test_they_wait_while_the_day_is_unknown(game):
    move(game, "2019")
    assert words() == {WRONG: EVE}
    move(game, RIGHT)
    assert words() == {RIGHT: EVE}


def test_they_stay_behind_when_no_note_could_hold_them(game):
    describe(RIGHT, "Long", note="x" * MAX_NOTE)
    before = words()
    move(game, RIGHT)
    assert words() == before
    game.undo()
    assert words() == before


def test_a_link_follows_and_shows_no_games_that_it_did_not(game, new_game, joined):
    new_game("Secretname Dev", played_on=THIRD)
    link = share(None, WRONG, by=game.by)
    for date, is_a_night in ((RIGHT, True), (THIRD, False), ("", False), (WRONG, True)):
        move(game, date)
        page = joined().get(f"/s/{share_token(link)}").text
        assert ("Ann" in page, "Secretname" in page) == (True, False)
        assert ("Game night" in page) == is_a_night


def test_a_game_that_joins_its_rematch_has_one_revision(game):
    night = start_rematch(game.id, by=game.by).night
    move(game, night)
    assert game.game.changes.first().revision == find_table_and_version(game.id)[1].revision
