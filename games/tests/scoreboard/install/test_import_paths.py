"""The modules that a release offered can still be imported by the same names."""

from importlib.util import find_spec

import pytest

RELEASED = {
    "games.rules": """cards errors family fields limits pack play points presets rummy text
        thirteen_cards words""",
    "games.rules.rummy": """checks cores house judge melds presets reading rules schedule search
        solver""",
    "games.rules.thirteen_cards": """hands house naturals presets reading referee rows
        rules showdown""",
    "games.models": """access changes games history ids imports players""",
    "scoreboard": "settings asgi wsgi cli",
}


@pytest.mark.parametrize("package", RELEASED)
def test_none_has_moved(package):
    assert [name for name in RELEASED[package].split() if not find_spec(f"{package}.{name}")] == []
