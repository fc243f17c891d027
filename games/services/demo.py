"""Filling an empty database with a made-up family's games."""

from django.db import transaction
from django.utils import timezone

from games.errors import Conflict
from games.models import Game, Player
from games.rules.presets import DEFAULT_PRESET, read_rules
from games.services.bulk import store_games
from games.services.gatherings.nights import describe_night
from games.simulation.household import game_in_play, household_games, with_team_games

SAMPLE_GAMES = 60
SAMPLE_SEED = 1
_BY = "Demo"
#: Title, place and note, newest night first.
_OCCASIONS = (
    ("Nana's birthday", "Nana's kitchen", "Cake first, cards after."),
    ("The power cut", "Home", "Played by candlelight."),
    ("Cabin weekend", "The lake", "It rained, so nobody minded."),
    ("Leo's housewarming", "Leo's flat", "No table yet. We dealt on a box."),
)


@transaction.atomic
def fill_with_demo(
    games: int = SAMPLE_GAMES,
    *,
    players: int | None = None,
    preset: str | None = None,
    seed: int = SAMPLE_SEED,
) -> None:
    if players is not None:
        read_rules({"preset": preset or DEFAULT_PRESET}, players).refuse_table(players)
    if Game.objects.exists() or Player.objects.exists():
        raise Conflict(
            "This database already has players or games; "
            "set SCOREBOARD_DATA_DIR to a new folder, or try serve --demo."
        )
    today = timezone.localdate()
    played = household_games(games, players=players, preset=preset, seed=seed, today=today)
    store_games(played if preset else with_team_games(played, seed=seed), by=_BY)
    nights = list(Game.objects.order_by("-night").values_list("night", flat=True).distinct())
    for night, (title, place, note) in zip(nights[::7], _OCCASIONS, strict=False):
        describe_night(night, title=title, place=place, note=note)


def add_game_in_play() -> None:
    store_games([game_in_play(seed=SAMPLE_SEED, now=timezone.localtime())], by=_BY)
