"""A game that is already stored with a date in the future is not "the latest"."""

from games.selectors import history
from games.selectors.games import ended_games, game_to_follow, last_game, search_choices
from games.selectors.stats import stats_for
from games.services import games
from games.tests.support.tables import Scorer

FUTURE = "2962-12-24"


def played(by, date, *scores):
    return Scorer.start(by, ["Ann", "Ben"], date, rounds=[{"cards": 3}]).rounds(scores)


def test_it_leads_neither_new_game_nor_home_nor_the_tv(owner):
    slip, latest = played(owner.device, FUTURE, 0, 5), played(owner.device, None, 5, 0)
    games.show_chances(slip.id, False, by=owner.device)
    assert {last_game().id, ended_games().first().id, game_to_follow("").id} == {latest.id}
    tonight = Scorer.start(owner.device, ["Cleo", "Dev"])
    assert tonight.game.shows_chances
    assert game_to_follow(slip.id).id == tonight.id
    games.set_date(tonight.id, FUTURE, by=owner.device)
    assert game_to_follow("").id == tonight.id  # It is being played, whatever its date says.


def test_it_counts_as_undated_until_its_day_comes(owner, monkeypatch):
    slip = played(owner.device, FUTURE, 0, 5)
    played(owner.device, "2019", 5, 0)
    played(owner.device, "2020", 0, 5)
    stats = stats_for()
    assert stats.results[0].id == slip.id
    assert [year for year, *_ in stats.champions] == ["2020", "2019"]
    assert max(row.standing.longest_streak for row in stats.rows) == 1
    assert "2962" in search_choices().years  # History finds it, so that it can be put right.
    monkeypatch.setattr(history, "today", lambda: FUTURE)
    assert stats_for().results[-1].id == slip.id
    assert stats_for().champions[0][0] == "2962"
