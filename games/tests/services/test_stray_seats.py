"""Seats that a stale New game gave to merged players, in a database and in its archive."""

from importlib import import_module

import pytest
from django.apps import apps

from games.models import Game, Player
from games.selectors.games import with_seats
from games.selectors.tables import load_table
from games.services.people.merging import merge_players, undo_merge
from games.services.people.players import find_or_add_player
from games.tests.support.files import exported, forget_everything, imported
from games.tests.support.tables import assert_settled

MIGRATION = import_module("games.migrations.0009_mend_seats_of_merged_players")
ONE_ROUND = {"preset": "points", "length": 1}


def by_migration():
    MIGRATION.mend_seats(apps, None)


def by_archive():
    archive = exported("json")
    forget_everything()
    imported(archive)


each_way = pytest.mark.parametrize("mend", [by_migration, by_archive])


def player(name):
    return Player.objects.get(name=name)


def merge_without_seats(spare, kept):
    """As if the games that they now sit in had begun after the merge."""
    Player.objects.filter(name=spare).update(merged_into=find_or_add_player(kept), archived=True)


def tables():
    games = with_seats(Game.objects.order_by("started_at"))
    for game in games:
        assert_settled(load_table(game))
    return [{str(seat): seat.total for seat in game.seats.all()} for game in games]


@each_way
def test_the_seat_goes_to_who_they_became_and_back_with_an_undo(new_game, mend):
    new_game("Ann Bób", **ONE_ROUND).rounds((5, 7))
    new_game("Bób Ann")
    merge_without_seats("Bób", "Rob")
    merge_without_seats("Rob", "Robert")
    mend()
    by_archive()
    assert tables() == [{"Ann": 5, "Robert": 7}, {"Robert": 0, "Ann": 0}]
    for name in ("Rob", "Bób"):
        undo_merge(player(name))
    assert tables() == [{"Ann": 5, "Bób": 7}, {"Bób": 0, "Ann": 0}]


@each_way
def test_two_who_sat_in_one_game_keep_their_seats(new_game, mend):
    new_game("Ann Bobby", **ONE_ROUND).rounds((1, 2))
    merge_players(player("Bobby"), find_or_add_player("Bob"))
    merge_players(player("Bob"), find_or_add_player("Rob"))
    both = new_game("Rob Stand-in", **ONE_ROUND).rounds((5, 7))
    stand_in, seats = player("Stand-in"), both.game.seats
    seats.filter(player=stand_in).update(player=player("Bob"))
    summary = both.game.summary
    summary["lines"][1][0] = player("Bob").id
    Game.objects.filter(id=both.id).update(summary=summary)
    mend()
    by_archive()
    assert tables() == [{"Ann": 1, "Rob": 2}, {"Rob": 5, "Bob": 7}]
    assert (player("Bob").merged_into, player("Bobby").merged_into) == (None, player("Rob"))


@each_way
def test_two_names_of_one_player_in_one_game_keep_their_seats(new_game, mend):
    new_game("Bob Bobby", **ONE_ROUND).rounds((5, 7))
    for name in ("Bob", "Bobby"):
        merge_without_seats(name, "Rob")
    mend()
    by_archive()
    assert tables() == [{"Bob": 5, "Bobby": 7}]
