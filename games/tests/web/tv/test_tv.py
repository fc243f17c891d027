import re
from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Change, Game
from games.services.gatherings.draws import name_table
from games.services.starting import start_rematch
from games.tests.support.open_form import said
from games.tests.support.tables import Scorer

GOLF = {"preset": "points", "name": "Golf", "length": 1}


def on_tv(owner, game=None):
    return said(owner.get("/tv/live", {"game": game.id} if game else {}))


@pytest.fixture(params=["named", "unnamed"])
def tables(request, new_game):
    games = new_game("Ann Ben", **GOLF), new_game("Cleo Dev Eve", **GOLF)
    for game, name in zip(games, ("Kitchen", "Porch"), strict=True):
        name_table(game.id, name if request.param == "named" else "", by=game.by)
    return games


def test_one_table_is_followed_to_its_winner_and_its_rematch(owner, tables):
    kitchen, porch = tables
    kitchen.rounds((1, 2))
    start_rematch(porch.rounds((1, 2, 3)).id, by=owner.device)
    assert "Ann wins" in on_tv(owner, kitchen)
    assert "Cleo" not in on_tv(owner, kitchen)
    start_rematch(kitchen.id, by=owner.device)
    assert "Ben deals" in on_tv(owner, kitchen)


def test_it_goes_on_to_another_game_at_the_same_table(owner, tables, new_game):
    kitchen = tables[0].rounds((1, 2))
    name_table(new_game("Ben Flo").id, kitchen.game.table_name, by=owner.device)
    assert "Ben deals 3" in on_tv(owner, kitchen)


def test_a_table_that_has_long_stood_empty_gives_way(owner, tables):
    kitchen, last_week = tables[0].rounds((1, 2)), timezone.now() - timedelta(days=7)
    Change.objects.filter(game=kitchen.id).update(at=last_week)
    Game.objects.filter(id=kitchen.id).update(started_at=last_week)
    assert "Cleo deals" in on_tv(owner, kitchen)


def test_all_tables_stay_in_view_with_the_standings(owner, tables):
    kitchen, porch = tables
    assert "The standings appear when the first game ends" in on_tv(owner)
    porch.rounds((3, 1, 2))
    shown = on_tv(owner)
    assert re.search("Round 1 of 1 (· Ann deals )?Ann 0 Ben 0", shown)
    assert "Dev wins · Golf Dev 1 Eve 2 Cleo 3" in shown
    assert "1 Dev 1st of 3 67 2 Eve 2nd of 3 50 3 Cleo 3rd of 3 33" in shown
    start_rematch(kitchen.rounds((1, 2)).id, by=owner.device)
    assert ("Dev wins" in on_tv(owner), "Ann wins" in on_tv(owner)) == (True, False)


def test_every_view_shows_teams_and_what_the_table_must_know(owner, new_game):
    phases = new_game("Eve Flo", preset="phase-10").rounds(("out", 15))
    spades = Scorer.start(owner.device, [["Ann", "Cleo"], ["Ben", "Dev"]], preset="spades")
    for game in (None, phases):
        assert "Eve Phase 2: a set of 3 and a run of 4" in on_tv(owner, game)
    for game in (None, spades):
        assert "Ben & Dev" in on_tv(owner, game)
