"""A New game page that has gone stale, and names that are in use."""

import pytest

from games.models import Game, HouseRules, Player
from games.services.people.merging import merge_players
from games.services.people.players import delete_player, find_or_add_player
from games.services.rules import forget_house_rules, save_house_rules
from games.services.starting import start_game
from games.tests.support.files import exported, forget_everything, imported, outcomes
from games.tests.support.tables import Scorer, refused
from games.tests.web.setup.test_setup import form_data


def players(names):
    return [find_or_add_player(name) for name in names.split()]


def seated():
    return [str(seat) for seat in Game.objects.get().seats.all()]


def test_a_merged_player_is_seated_as_who_they_became(owner):
    ann, bob, rob, robert = players("Ann Bob Rob Robert")
    stale = form_data(act="start", players=[ann.id, bob.id], dealer=bob.id)
    merge_players(bob, rob)
    merge_players(rob, robert)
    owner.post("/games/new", stale)
    assert seated() == ["Ann", "Robert"]
    assert Scorer(Game.objects.get().id, owner.device).dealers(1) == ["Robert"]
    archive, before = exported("json"), outcomes()
    forget_everything()
    imported(archive)
    assert outcomes() == before


@pytest.mark.parametrize(
    ("meanwhile", "why"),
    [(merge_players, "merged into Rob"), (lambda bob, _: delete_player(bob), "been deleted")],
)
def test_a_table_that_has_lost_a_seat_is_shown_again_first(owner, meanwhile, why):
    table = ann, bob, rob = players("Ann Bob Rob")
    stale = form_data(act="start", players=[each.id for each in table], **{"rules-jokers": 3})
    meanwhile(bob, rob)
    page = owner.post("/games/new", stale)
    assert (page.status_code, why in page.text, Game.objects.count()) == (409, True, 0)
    setup = page.context["setup"]
    assert (setup.seated, setup.rules()["jokers"]) == ([ann, rob], 3)


def test_players_are_read_again_as_the_game_starts(owner):
    ann, bob, rob, cleo = players("Ann Bob Rob Cleo")
    merge_players(Player.objects.get(id=bob.id), rob)
    delete_player(Player.objects.get(id=cleo.id))
    refused("conflict", start_game, [[ann], [cleo]], {}, by=owner.device)
    refused("player_twice", start_game, [[bob], [rob]], {}, by=owner.device)
    start_game([[ann], [bob]], {}, by=owner.device)
    assert seated() == ["Ann", "Rob"]


@pytest.mark.parametrize("act", ["save", "start", "replace"])
def test_saved_rules_are_not_replaced_unasked(owner, act):
    save_house_rules("Ours", {"preset": "wild-rummy", "jokers": 1})
    form = form_data(act=act, rules_name="ours ", **{"rules-jokers": 3})
    page = owner.post("/games/new", form)
    assert "other rules called “Ours” (Wild Rummy, 1 joker a deck)" in page.text
    assert (page.status_code, page.context["setup"].rules()["jokers"]) == (409, 3)
    assert (HouseRules.objects.get().rules["jokers"], Game.objects.count()) == (1, 0)


def test_an_answer_replaces_only_the_rules_that_it_was_asked_about(owner):
    save_house_rules("Ours", {"preset": "points"})
    mine, theirs = (
        form_data(act="replace", rules_name="Ours", **{"rules-jokers": n}) for n in (3, 4)
    )
    mark = {"replacing": owner.post("/games/new", mine).context["replacing"]}
    replies = [owner.post("/games/new", form | mark).status_code for form in (theirs, theirs, mine)]
    assert (replies, HouseRules.objects.get().rules["jokers"]) == ([200, 200, 409], 4)


def test_start_twice_with_a_new_player_and_a_name_for_the_rules(owner):
    form = form_data(act="start", new_name="Cleo", rules_name="Ours", **{"rules-jokers": 3})
    assert owner.post("/games/new", form).url == owner.post("/games/new", form).url
    assert (seated(), HouseRules.objects.count()) == (["Ann", "Ben", "Cleo"], 1)


def test_rules_that_were_deleted_meanwhile_lose_nothing_on_the_page(owner):
    gone = save_house_rules("Ours", {"preset": "wild-rummy"}).id
    form = form_data("wild-rummy", drawn_for=gone, preset="wild-rummy", **{"rules-jokers": 3})
    forget_house_rules(gone)
    picked = owner.post("/games/new", form | {"choice": gone})
    assert (picked.status_code, picked.context["setup"].rules()["jokers"]) == (409, 3)
    owner.post("/games/new", form | {"choice": "", "act": "start"})
    assert (Game.objects.get().title, Game.objects.get().rules["jokers"]) == ("Wild Rummy", 3)
