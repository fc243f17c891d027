import shutil

from games.tests.support.files import FORMATS
from games.tests.support.site import sql


def test_the_upgrade_counts_stored_points_with_their_preset(site):
    site.folder.mkdir()
    shutil.copy(FORMATS / "database-1.db", site.database)
    results = (
        "SELECT g.rules, s.total, s.place FROM games_game g JOIN games_seat s ON game_id = g.id"
    )
    results += " WHERE g.rules LIKE '%Hearts%' ORDER BY s.id"
    before = sql(site.database, results)
    assert ("points:hearts",) in sql(site.database, "SELECT kind FROM games_game")
    site.succeed("invite")
    types = sql(site.database, "SELECT game_type FROM games_game WHERE rules LIKE '%Hearts%'")
    assert set(types) == {("hearts",)}
    assert sql(site.database, results) == before
