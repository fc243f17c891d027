"""What was rare about one game, measured against the games before it."""

from collections.abc import Iterator, Mapping, Sequence

from games.analysis.leaderboard import FEW_GAMES, Standing, standings
from games.analysis.records import record
from games.analysis.results import Line, Result
from games.rules.teams import team_name
from games.rules.words import counted, ordinal

#: A family record needs this many earlier games to beat.
RECORD_AFTER = 10
STREAK = 3
#: A comeback is from at least this many average rounds behind.
COMEBACK_ROUNDS = 3
MOST = 4

_RECORD_WORDS = {
    "best_game": "{name}'s {value} is the best game",
    "worst_round": "{name}'s {value} {detail} is the worst round",
    "comeback": "{name}'s win from {value} behind is the biggest comeback",
    "closest": "a win by {value} is the closest finish",
    "most_outs": "{name} going out {value} times is the most",
}


def highlights(game: Result, earlier: Sequence[Result], names: Mapping[str, str]) -> list[str]:
    """`earlier` are the games of the same type before this one, oldest first."""
    alike = [result for result in earlier if result.basis.key == game.basis.key]
    found: list[str] = []
    told: set[tuple[str, str]] = set()
    for key, words in _RECORD_WORDS.items():
        standing, feat = record(key, alike), record(key, [game])
        if len(alike) >= RECORD_AFTER and standing and feat and feat.rank < standing.rank:
            name = team_name(names[player] for player in feat.players)
            what = words.format(name=name, value=feat.value, detail=feat.detail)
            found.append(f"A family record: {what} in {len(alike) + 1} games")
            told |= {(key, player) for player in feat.players}
    before = {row.player: row for row in standings(earlier, game.basis.key)}
    # What is true of both partners is said once.
    true_of: dict[tuple[int, str], list[str]] = {}
    for line in sorted(game.placed, key=lambda line: line.place or 0):
        for key, words in _personal(game, line, before.get(line.player, Standing(line.player))):
            if (key, line.player) not in told:
                true_of.setdefault((line.seat, words), []).append(names[line.player])
    found += [words.format(name=team_name(who)) for (_seat, words), who in true_of.items()]
    return found[:MOST]


def _personal(game: Result, line: Line, row: Standing) -> Iterator[tuple[str, str]]:
    """Each sentence still lacks its `{name}`."""
    if line.won and row.streak + 1 >= STREAK:
        yield "streak", f"{{name}}'s {ordinal(row.streak + 1)} win in a row"
    if line.won and not row.wins and row.games >= FEW_GAMES:
        yield "first", f"{{name}}'s first win, in game {row.games + 1}"
    best = row.best
    enough = line.whole and len(row.totals) >= FEW_GAMES
    if enough and best and game.cost(line.total) < game.cost(best[0]):
        yield "best_game", f"{{name}}'s best game of {len(row.totals) + 1}"
    behind = line.counts.get("comeback", 0)
    rounds = [abs(points) for each in game.columns for points in each.points if points is not None]
    if behind and behind >= COMEBACK_ROUNDS * sum(rounds) / len(rounds):
        yield "comeback", f"{{name}} came back from {counted(behind, 'point')} behind"
