"""One game type can hold games of several families: Spades by its bids, and as typed points."""

from games.rules.family import Rules
from games.rules.points.names import BY_NAME, game_type_of
from games.rules.presets import PRESETS, usual_rules


def usual_for_type(rules: Rules) -> Rules:
    """The preset that these rules count with."""
    return usual_rules(rules.game_type if rules.game_type in PRESETS else rules.preset)


def type_title(rules: Rules) -> str:
    """The same for every game of a preset's type, however its name was spelled."""
    return PRESETS[rules.game_type].title if rules.game_type in PRESETS else rules.title


def current_type(asked: str) -> str:
    """An address may be from before its game had a preset, as `points:hearts` is."""
    return game_type_of(asked.removeprefix(BY_NAME)) if asked.startswith(BY_NAME) else asked
