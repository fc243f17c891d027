"""The fourth hand is the rest of the deck, and is offered to nobody who should not know it."""

import pytest

from games.services.changes import undo
from games.tests.support.hands import HANDS
from games.tests.support.screens import JSON, move_fields, send

DEVS = set(HANDS["Dev"].replace("/", "").split())
OTHERS = ("Ann", "Ben", "Cleo")


@pytest.fixture
def game(new_game):
    return new_game("Ann Ben Cleo Dev", preset="thirteen-cards")


@pytest.fixture
def phones(joined):
    return {name: joined("scorer", name) for name in HANDS}


def enter(phone, game, name, number=1, under=None):
    reply = send(phone, game, number, under or name, HANDS[name], "rows", confirm="foul")
    assert reply.status_code == 200


def each_enters_their_own(game, phones, names=OTHERS, number=1):
    for name in names:
        enter(phones[name], game, name, number)


def offered(phone, game, name="Dev", number=1):
    return set(phone.post(game.cell_url(number, name) + "/remaining", **JSON).json()["cards"])


def rename(phone, name):
    phone.device.name = name
    phone.device.save()


def test_it_is_offered_to_its_player_alone(game, phones, joined):
    each_enters_their_own(game, phones, OTHERS[:2])
    assert not offered(phones["Dev"], game)
    enter(phones["Cleo"], game, "Cleo")
    assert offered(phones["Dev"], game) == DEVS
    for phone in (phones["Ann"], joined("scorer"), joined("owner", "Host")):
        assert not offered(phone, game)


@pytest.mark.parametrize("name", ["", "Host", "Ann"])
def test_and_to_the_device_that_typed_all_the_others(game, joined, name):
    scorer, namesake = joined("scorer", name), joined("scorer", name)
    for each in OTHERS:
        enter(scorer, game, each)
    game.enter(1, "Ben", None)
    game.undo()
    assert (offered(scorer, game), offered(namesake, game)) == (DEVS, set())


@pytest.mark.parametrize("clears", [True, False])
def test_not_to_an_opponent_who_takes_the_others_out_and_puts_them_back(game, phones, clears):
    each_enters_their_own(game, phones)
    ann, entered = phones["Ann"], list(game.game.changes.all()[:2])
    for name, change in zip(("Cleo", "Ben"), entered, strict=True):
        if clears:
            assert send(ann, game, 1, name, kind="clear", confirm="hidden_hand").status_code == 200
        else:
            undo(game.id, change.id, by=ann.device)
        undo(game.id, game.game.changes.first().id, by=ann.device)
    assert (offered(ann, game), offered(phones["Dev"], game)) == (set(), DEVS)


@pytest.mark.parametrize("mover", ["Ann", "Ben"])
def test_not_to_an_opponent_whose_hand_was_moved_into_the_empty_seat(game, phones, mover):
    each_enters_their_own(game, phones)
    phones[mover].post(game.cell_url(1, mover) + "/move", move_fields(game, 1, mover, "Dev"))
    assert not game.entry(1, mover).kind
    assert not offered(phones[mover], game, mover)


def test_nor_if_another_phone_had_typed_that_hand(game, phones, owner):
    for name in OTHERS:
        enter(owner, game, name)
    phones["Ann"].post(game.cell_url(1, "Ann") + "/move", move_fields(game, 1, "Ann", "Dev"))
    assert not offered(phones["Ann"], game, "Ann")


def test_not_to_an_opponent_who_types_their_own_hand_there(game, phones):
    each_enters_their_own(game, phones, OTHERS[1:])
    enter(phones["Ann"], game, "Ann", under="Dev")
    assert not offered(phones["Ann"], game, "Ann")


def test_not_to_a_phone_that_takes_the_players_name(game, phones, joined, owner):
    each_enters_their_own(game, phones)
    rename(phones["Ben"], "Dev")
    assert not offered(phones["Ben"], game)
    enter(phones["Dev"], game, "Dev")
    for name in OTHERS:
        enter(owner, game, name, 2)
    namesakes = (phones["Dev"], phones["Ben"], joined("scorer", "Dev"))
    assert [offered(phone, game, number=2) for phone in namesakes] == [DEVS, set(), set()]
