import pytest

from games.analysis.basis import Basis
from games.analysis.game_types import current_type
from games.rules.presets import describe_rules, read_rules
from games.tests.support.tables import play_of, refused


def preset(name, /, **fields):
    return read_rules({"preset": name, **fields})


def asked(rules, *scores, complete=True):
    plays = {str(at): play_of(score) for at, score in enumerate(scores)}
    return rules.question(1, plays, plays, complete=complete)


def keys(rules):
    return [(key.own, key.others) for key in rules.round_keys()]


def test_plain_points_keep_their_released_shape_and_ask_nothing():
    released = {"preset": "points", "name": "Hearts", "wins": "low", "length": None, "target": 100}
    rules = read_rules(released)
    assert list(rules.as_json().items()) == list(released.items())
    assert (asked(rules, 1, 2, 3), keys(rules), rules.headline(1)) == ([], [], "Hearts")


@pytest.mark.parametrize(
    ("name", "high_wins", "target", "teams", "its_keys"),
    [
        ("hearts", False, 100, 0, [(0, 26)]),
        ("gin-rummy", True, 100, 0, [(None, 0)]),
        ("rummy-500", True, 500, 0, []),
        ("canasta", True, 5000, 2, []),
        ("euchre", True, 10, 2, [(1, 0), (2, 0), (4, 0)]),
    ],
)
def test_the_presets(name, high_wins, target, teams, its_keys):
    rules = preset(name)
    assert (rules.high_wins, rules.target, rules.usual_teams) == (high_wins, target, teams)
    assert (keys(rules), rules.game_type, rules.has_teams) == (its_keys, name, True)
    edited = preset(name, wins="low", target=None, length=3)
    assert (edited.high_wins, edited.target, edited.length) == (False, None, 3)


@pytest.mark.parametrize(
    ("fields", "scores", "is_questioned"),
    [
        ({}, (13, 9, 4, 0), False),
        ({}, (13, 9, 4, 1), True),
        ({}, (26, 0, 26, 26), False),
        ({}, (0, 26, 26), False),
        ({}, (0, 0, -26, 0), False),
        ({}, (26, 26, 0, 0), True),
        ({}, (26, 26, 26, 26), True),
        ({}, (26, 26, 25, 1), True),
        ({}, (-26, 1, -1, 0), True),
        ({}, (13, 9, 4, "sat"), False),
        ({}, (26, 26, 0, "sat"), False),
        ({"moon": "none"}, (26, 0, 26, 26), True),
        ({"round_sum": None}, (1, 2, 3, 4), False),
        ({"jack_of_diamonds": True}, (13, 9, 4, 0), True),
        ({"jack_of_diamonds": True}, (13, 9, 4, -10), False),
        ({"jack_of_diamonds": True}, (26, -10, 26, 26), False),
        ({"jack_of_diamonds": True}, (26, 0, 16, 26), False),
        ({"jack_of_diamonds": True}, (26, 0, 26, 26), True),
        ({"jack_of_diamonds": True}, (-36, 0, 0, 0), False),
        ({"jack_of_diamonds": True}, (-26, 0, -10, 0), False),
    ],
)
def test_a_round_of_hearts_adds_up_or_is_a_moon(fields, scores, is_questioned):
    rules = preset("hearts", **fields)
    assert [each.code for each in asked(rules, *scores)] == (["round_sum"] if is_questioned else [])
    assert not asked(rules, *scores, complete=False)


def test_the_question_gives_both_sums_and_leaves_penalties_out():
    hearts = preset("hearts")
    assert asked(hearts, 13, 9, 3)[0].message == "This round adds up to 25, not 26."
    assert not asked(hearts, 13, 13, play_of(0, adjust=5))


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"moon": "shooter"}, [(-26, 0)]),
        ({"moon": "either"}, [(0, 26), (-26, 0)]),
        ({"moon": "none"}, []),
        ({"jack_of_diamonds": True}, [(-10, 26), (None, 26)]),
        ({"jack_of_diamonds": True, "moon": "shooter"}, [(-36, 0), (None, 0)]),
    ],
)
def test_the_moon_keys_follow_the_house_rules(fields, expected):
    assert keys(preset("hearts", **fields)) == expected


@pytest.mark.parametrize(
    ("players", "ways"),
    [
        (3, "left right passing left right"),
        (4, "left right across passing left"),
        (5, "left right passing left right"),
        (6, "left right across passing left"),
    ],
)
def test_cards_go_across_only_when_someone_sits_there(players, ways):
    headlines = [preset("hearts").headline_for(number, players) for number in range(1, 6)]
    assert [each.split()[-1] for each in headlines] == ways.split()
    assert preset("hearts", passing=False).headline_for(1, players) == "Hearts"


@pytest.mark.parametrize(
    ("name", "fields", "named"),
    [
        ("points", {"moon": "others"}, "no field “moon”"),
        ("hearts", {"moon": True}, "others, shooter, either or none"),
        ("hearts", {"round_sum": 0}, "round_sum"),
        ("euchre", {"keys": "1 2"}, "a list"),
        ("euchre", {"keys": [[1]]}, "keys"),
        ("canasta", {"teams": 1}, "at least 2"),
    ],
)
def test_bad_fields_are_named(name, fields, named):
    assert named in refused("bad_rules", read_rules, {"preset": name, **fields}).message


def test_house_rules_are_put_into_words():
    hearts = preset("hearts", jack_of_diamonds=True, passing=False)
    assert describe_rules(hearts) == ["jack of diamonds −10", "no passing"]
    assert describe_rules(preset("euchre", keys=[2, 1])) == ["keys for 1 and 2"]


@pytest.mark.parametrize(
    ("name", "game_type"),
    [
        ("HEARTS", "hearts"),
        ("Gin", "gin-rummy"),
        ("500 Rummy", "rummy-500"),
        ("Oh, Hell!", "oh-hell"),
        ("phase ten", "phase-10"),
        ("Spades", "spades"),
        ("500", "points:500"),
        ("Queen of Hearts", "points:queen of hearts"),
    ],
)
def test_a_name_finds_its_preset(name, game_type):
    assert preset("points", name=name).game_type == game_type
    assert current_type(f"points:{name.lower()}") == current_type(game_type) == game_type


@pytest.mark.parametrize(
    ("one", "other", "compare"),
    [
        (preset("points", name="hearts", target=100), preset("hearts"), True),
        (preset("points", name="Gin", wins="high", target=100), preset("gin-rummy"), True),
        (preset("points", name="Spades", wins="high", target=500), preset("spades"), True),
        (preset("hearts", passing=False), preset("hearts"), True),
        (preset("points", name="Gin", target=100), preset("gin-rummy", wins="low"), True),
        (preset("points", name="Gin", target=100), preset("gin-rummy"), False),
        (preset("points", name="Hearts", target=50), preset("hearts"), False),
        (preset("points", name="Spades", wins="high", target=500), preset("spades", nil=50), False),
        (preset("hearts", jack_of_diamonds=True), preset("hearts"), False),
        (
            preset("points", name="Uno", target=500),
            preset("points", name="Uno", wins="high", target=500),
            False,
        ),
    ],
)
def test_scores_compare_under_like_rules(one, other, compare):
    bases = [Basis.of(rules, None) for rules in (one, other)]
    assert (bases[0].key == bases[1].key, bases[0].name == bases[1].name) == (compare, compare)
