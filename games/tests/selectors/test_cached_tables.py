"""A table kept in memory is always the one in the database. Only real commits keep one."""

import pytest
from django.db import transaction

from games.models import Game, Player
from games.selectors.cache import Cache
from games.selectors.documents import game_document
from games.selectors.tables import find_table, load_table
from games.services import revisions, starting
from games.services.access.devices import add_device
from games.services.people.merging import merge_players
from games.services.people.players import edit_player, find_or_add_player
from games.tests.support.eventful import eventful_history
from games.tests.support.tables import Scorer, columns_of, refused

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def host():
    return add_device("owner", name="Host", platform="Phone")[0]


def everything(table):
    return columns_of(table), table.last_change.id, game_document(table)


def assert_current(game_id):
    kept = find_table(game_id, deleted_too=True)
    assert kept is find_table(game_id, deleted_too=True)
    assert everything(kept) == everything(load_table(Game.objects.get(id=game_id)))


def test_after_every_kind_of_change(host):
    checked = []

    def check_all(**_):
        for game_id in (
            Game.objects.filter(changes__isnull=False).values_list("id", flat=True).distinct()
        ):
            assert_current(game_id)
        checked.append(True)

    revisions.revision_moved.connect(check_all)
    try:
        eventful_history(host)
        edit_player(Player.objects.get(name="Ann"), name="Anna", colour="teal")
        merge_players(find_or_add_player("Dev"), find_or_add_player("Devi"))
    finally:
        revisions.revision_moved.disconnect(check_all)
    assert len(checked) > 20


def test_a_write_alters_no_table_that_a_reader_holds(host):
    game = Scorer.start(host, ["Ann", "Ben", "Cleo"]).rounds((0, 9, "sat"))
    held = find_table(game.id)
    before = everything(held)
    game.enter(1, "Ben", 20)
    game.join("Dev", 2)
    starting.start_rematch(game.id, by=host)
    assert everything(held) == before
    assert game.totals["Cleo"] == 20


def test_nothing_is_kept_of_a_write_that_failed(host):
    game = Scorer.start(host, ["Ann", "Ben"]).rounds((0, 9))
    refused("conflict", game.enter, 1, "Ben", 5, revision=0)
    with transaction.atomic():
        game.enter(1, "Ben", 30)
        find_table(game.id)
        transaction.set_rollback(True)
    Game.objects.update(revision=game.game.revision + 1, note="From another process")
    assert_current(game.id)


def test_the_longest_unchanged_make_room():
    recent = Cache(room=10)
    for key, size in (("a", 4), ("b", 4), ("a", 4), ("c", 4)):
        recent.put(key, 1, key, size)
    assert [recent.get(key, 1) for key in "abc"] == ["a", None, "c"]
    recent.put("huge", 1, "huge", 99)
    assert [recent.get("huge", 1), recent.get("huge", 2), recent.get("c", 1)] == [
        "huge",
        None,
        None,
    ]
