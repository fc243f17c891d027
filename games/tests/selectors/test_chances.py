from random import Random
from statistics import fmean

import pytest

from benchmarks import calibration
from games.analysis.chances import FEWEST_GAMES, HALF_OWN, PastRounds
from games.formats.document import PastGame, PastSeat
from games.models import Player
from games.rules.presets import read_rules
from games.selectors.chances import win_chances
from games.services import games
from games.services.bulk import store_games
from games.services.people.players import find_or_add_player
from games.tests.support.tables import play_of

TWO_ROUNDS = {"rounds": [{"cards": 3, "wild": "3"}, {"cards": 4, "wild": "4"}]}


def store(times, *rounds, names="Ann Ben", rules=TWO_ROUNDS):
    plays = {n: dict(enumerate(map(play_of, row))) for n, row in enumerate(rounds, start=1)}
    seats = [PastSeat(name) for name in names.split()]
    store_games([PastGame(read_rules(rules), seats, plays)] * times, by="Test")


def shown(game):
    table = game.table
    return {table.name(seat): chance for seat, chance in win_chances(table).items()}


def about(**chances):
    """As near as 1,000 endings come to the exact figures."""
    return pytest.approx(chances, abs=0.025)


@pytest.fixture(autouse=True)
def fixed_ids(db):
    """Players' ids seed the draws."""
    for name in ("Ann", "Ben", "Cleo", "Dev"):
        Player.objects.filter(id=find_or_add_player(name).id).update(id=name.lower().ljust(12, "a"))


@pytest.fixture
def coin_flips(db):
    """In either round, anyone scores 0 or 10 with even odds, and 10 once another is out."""
    store(3, (0, 10), (0, 10))
    store(3, (10, 0), (10, 0))


@pytest.mark.parametrize(
    ("behind", "chance"),
    # Ben gains 10 in one ending of four: enough from 5 behind, and a tie from 10 behind.
    [(0, 1 / 2), (5, 1 / 4), (10, 1 / 8), (11, 0)],
)
def test_one_round_to_go_worked_out_by_hand(coin_flips, new_game, behind, chance):
    game = new_game("Ann Ben", **TWO_ROUNDS).rounds((0, behind))
    assert shown(game) == about(Ann=1 - chance, Ben=chance)
    assert sum(shown(game).values()) == pytest.approx(1)


def test_a_half_scored_round_knows_that_someone_is_out(coin_flips, new_game):
    game = new_game("Ann Ben", **TWO_ROUNDS).rounds((5, 0))
    game.enter(2, "Ann", "out")
    assert shown(game) == {"Ann": 1, "Ben": 0}


def test_a_gap_is_a_score_still_to_come(coin_flips, new_game):
    game = new_game("Ann Ben", **TWO_ROUNDS)
    game.enter(1, "Ann", 5)
    game.rounds((0, 0), first=2)
    assert shown(game) == about(Ann=1 / 2, Ben=1 / 2)


def test_a_leaver_has_no_chance_and_takes_none(coin_flips, new_game):
    game = new_game(**TWO_ROUNDS).rounds((20, 25, 0))
    game.leave("Cleo")
    assert shown(game) == about(Ann=3 / 4, Ben=1 / 4)


def test_a_late_joiner_starts_from_scores_that_are_not_in_yet(coin_flips, new_game):
    game = new_game("Ann Ben", **TWO_ROUNDS)
    game.enter(1, "Ann", "out")
    game.join("Cleo", 2, start="worst")
    # Ben will score 10, so Cleo starts on 10 too. Ann is caught only when she scores 10: by one
    # of them half of those times, and by both a quarter.
    each = (1 / 4 * 1 / 2 + 1 / 4 * 1 / 3) / 2
    assert shown(game) == about(Ann=1 - 2 * each, Ben=each, Cleo=each)


def test_a_players_own_rounds_count_and_a_newcomer_gets_everyones(new_game):
    store(HALF_OWN, (0, 10), (0, 10))
    # Half of the draws are their own, so Ann scores 0 with odds 3/4, Ben 1/4 and a newcomer 1/2.
    assert shown(new_game("Ann Ben", **TWO_ROUNDS).rounds((0, 0))) == about(Ann=3 / 4, Ben=1 / 4)
    assert shown(new_game("Ann Dev", **TWO_ROUNDS).rounds((0, 0))) == about(Ann=5 / 8, Dev=3 / 8)


def test_absent_until_there_are_enough_games_under_these_rules(new_game):
    game = new_game("Ann Ben", **TWO_ROUNDS)
    store(FEWEST_GAMES, (0, 10), (0, 10), rules={**TWO_ROUNDS, "ace_high": True})
    store(FEWEST_GAMES - 1, (0, 10), (0, 10))
    assert shown(game) == {}
    store(1, (0, 10), (0, 10))
    assert shown(game).keys() == {"Ann", "Ben"}


def test_absent_when_a_round_was_never_played(new_game):
    store(FEWEST_GAMES, (0, 10), ("sat", "sat"))
    assert shown(new_game("Ann Ben", **TWO_ROUNDS)) == {}


def test_absent_when_switched_off_or_over(coin_flips, new_game):
    game = new_game("Ann Ben", **TWO_ROUNDS)
    games.show_chances(game.id, False, by=game.by)
    assert shown(game) == {}
    games.show_chances(game.id, True, by=game.by)
    assert shown(game)
    assert shown(game.rounds((0, 5), (0, 5))) == {}


def test_absent_in_other_games(new_game):
    rules = {"preset": "points", "length": 2}
    store(FEWEST_GAMES, (0, 10), (0, 10), rules=rules)
    assert shown(new_game("Ann Ben", **rules)) == {}


def test_held_out_games_are_forecast_repeatably_and_better_than_the_baselines():
    random = Random(1)
    played = [calibration.play("three-thirteen", random) for _ in range(40)]
    results = [calibration.result_of(game) for game in played[:10]]
    past = PastRounds(results)
    forecasts = [each for game in played[10:] for each in calibration.replay(game, past)]

    def score(name):
        return fmean(calibration.brier(getattr(each, name), each.outcome) for each in forecasts)

    assert score("chances") < min(score("leader"), score("equal"))
    *_, afresh = calibration.replay(played[-1], PastRounds(results))
    assert afresh.chances == forecasts[-1].chances
