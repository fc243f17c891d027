"""The guide to a game of which the scoreboard knows only the totals."""

from games.rules.points import PointsRules
from games.rules.words import counted
from games.web.families.guide_blocks import SITTING_OUT, TIES, Fact, Section, sections


def points_guide(rules: PointsRules) -> list[Section]:
    wins = "highest" if rules.high_wins else "lowest"
    return sections(
        {
            "The aim": [Fact(f"The {wins} total wins. {TIES}", brief=True)],
            "Scoring": [
                Fact(
                    "Play by the game's own rules, and type each player's points after every "
                    "round. The scoreboard adds them up and questions none of them.",
                    brief=True,
                ),
                SITTING_OUT,
            ],
            "The end": [Fact(_ending(rules), brief=True)],
        }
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
