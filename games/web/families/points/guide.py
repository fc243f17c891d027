"""The guide to a game of typed points: how its cards are played, and what its fields do."""

from collections.abc import Iterator

from games.rules.points import PointsRules
from games.rules.points.round_sum import JACK, RoundSum
from games.rules.words import counted, listed
from games.web.families.guide_blocks import SITTING_OUT, TIES, Fact, Section, sections
from games.web.families.points.card_play import ANY_GAME, CARD_PLAY


def points_guide(rules: PointsRules) -> list[Section]:
    wins = "highest" if rules.high_wins else "lowest"
    game = CARD_PLAY.get(rules.preset, ANY_GAME)
    return sections(
        {
            "The aim": [Fact(f"The {wins} total wins. {TIES}", brief=True)],
            "The deal": [*game.deal, *([_PASSING] if rules.passing else [])],
            "The play": game.play,
            "Scoring": [*game.scoring, *_round_sum(rules.shared_out), SITTING_OUT],
            "On the pad": _keys(rules),
            "The end": [
                Fact(_ending(rules), brief=True),
                Fact("If someone other than the leader wins, name them when you end the game."),
            ],
        }
    )


_PASSING = Fact(
    "Before the play, everyone passes three cards face down: left in the first round, then right, "
    "then across, and then comes a round with no passing. With nobody opposite, as with three or "
    "five players, leave out across. The top of the scoreboard says which way.",
    brief=True,
)


def _round_sum(shared: RoundSum | None) -> Iterator[Fact]:
    if shared is None:
        return
    if shared.has_jack:
        yield Fact(f"The jack of diamonds is −{-JACK} for whoever takes it, moon or not.", True)
    add, subtract = f"everyone else scores {shared.points}", f"you score −{shared.points}"
    moons = {
        "others": f"you score 0 and {add}",
        "shooter": f"{subtract} and everyone else 0",
        "either": f"you choose whether {add} or {subtract}",
    }
    moon = moons.get(shared.moon)
    if moon:
        yield Fact(f"Take all {shared.points} points and you shoot the moon: {moon}.", brief=True)
    unless = ", unless it is a moon" if moon else ""
    yield Fact(f"The scoreboard questions a round that does not add up to {shared.total}{unless}.")


def _keys(rules: PointsRules) -> Iterator[Fact]:
    if rules.keys:
        points = listed(map(str, rules.keys), "or")
        yield Fact(f"Pick who scored and tap {points}. The other side gets 0.")
    if rules.rest_zero:
        yield Fact("Enter the winner's points. One key then scores the rest 0.")
    if rules.shared_out and rules.moon != "none":
        yield Fact("For a moon, pick the shooter and tap the moon key, which scores everyone.")
        if rules.jack_of_diamonds:
            yield Fact(
                "If someone else took the jack, enter their score and the shooter's, and tap the "
                "key for the rest."
            )


def _ending(rules: PointsRules) -> str:
    endings = []
    if rules.length:
        endings.append(f"after {counted(rules.length, 'round')}")
    if rules.target:
        endings.append(f"with the round in which any total reaches {rules.target:,}")
    if not endings:
        return "The game goes on until the table ends it."
    sooner = ", whichever comes first" if len(endings) > 1 else ""
    return f"The game ends {' or '.join(endings)}{sooner}."
