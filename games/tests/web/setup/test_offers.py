from games.models import Game
from games.rules.presets import PRESETS
from games.services.rules import save_house_rules
from games.tests.web.setup.test_setup import form_data


def offered(client):
    context = client.get("/games/new").context
    return [(each.title, each.line) for each in (context["setup"].chosen, *context["beside"])]


def test_an_empty_site_offers_one_game_of_each_family(owner):
    assert [title for title, _ in offered(owner)] == ["3-13", "Thirteen Cards", "Any other game"]


def test_the_most_played_game_is_chosen_with_its_last_rules_and_the_last_table(owner, new_game):
    spades = {"preset": "points", "name": "Spades", "wins": "high", "target": 500}
    for rules in ({"preset": "five-suits"}, {}, spades, spades, {}, {"jokers": 2}):
        new_game(**rules)
    new_game("Dev Ann", preset="wild-rummy")
    save_house_rules("Christmas rules", {"preset": "three-thirteen", "jokers": 2})
    assert offered(owner) == [
        ("3-13", "Christmas rules: 2 jokers a deck"),
        ("Spades", "Highest wins, to 500"),
        ("Wild Rummy", "13 rounds of 7 cards, aces wild first"),
    ]
    page = owner.get("/games/new").context
    assert list(map(str, page["setup"].seated)) == ["Dev", "Ann"]
    owner.post("/games/new", form_data(act="start") | {"choice": page["beside"][0].choice})
    assert spades.items() <= Game.objects.first().rules.items()


def test_a_game_played_again_gets_the_decks_for_its_new_table(owner, new_game):
    new_game("Ann Ben Cleo Dev Eve Flo", jokers=1)
    choice = owner.get("/games/new").context["setup"].choice
    page = owner.post("/games/new", form_data() | {"choice": choice})
    assert "Shuffle 1 deck with 1 joker." in page.text


def test_all_games_has_the_main_three_first_and_each_preset_once(owner, new_game):
    new_game(preset="points", name="Yahtzee", wins="high")
    new_game(preset="points", name="hearts", target=100)
    shelves = owner.get("/games/new").context["offers"].shelves()
    titles = [[offer.title for offer in offers] for _, offers in shelves]
    assert titles[:2] == [["3-13", "Wild Rummy", "Thirteen Cards"], ["Yahtzee"]]
    expected = ["Yahtzee", *(preset.title for preset in PRESETS.values())]
    assert sorted(title for shelf in titles for title in shelf) == sorted(expected)
