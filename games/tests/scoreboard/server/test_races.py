"""Sixteen writers at once. Nothing here looks inside the database, so it runs on any."""

import re
from collections import Counter

from games.tests.support.crowd import (
    NAMES,
    WRITERS,
    Visitor,
    at_once,
    count_games,
    full_table,
    old_games,
    scoring_all_the_while,
)

OLD_GAMES = 1_000


def statuses(replies):
    return Counter(status for status, _ in replies)


def revision_of(site, game):
    return site.api("GET", f"games/{game['id']}")[1]["revision"]


def test_on_their_own_cells_all_succeed(site):
    game = full_table(site.start())
    for number in (1, 2, 3):
        replies = at_once(lambda seat, n=number: site.put(game, n, seat, points=seat * n))
        assert statuses(replies) == {200: WRITERS}, replies
    after = site.api("GET", f"games/{game['id']}")[1]
    assert (after["status"], after["revision"]) == ("finished", 3 * WRITERS)
    assert [(seat["total"], seat["place"]) for seat in after["seats"]] == [
        (6 * seat, seat + 1) for seat in range(WRITERS)
    ]


def test_on_one_cell_exactly_one_does(site):
    game = full_table(site.start())
    for revision in range(3):
        replies = at_once(lambda n, seen=revision: site.put(game, 1, 0, revision=seen, points=n))
        assert statuses(replies) == {200: 1, 409: WRITERS - 1}, replies
        (won,) = (reply["points"] for status, reply in replies if status == 200)
        told = {reply["error"]["current"]["points"] for status, reply in replies if status == 409}
        assert told == {won} == {site.totals(game)[0]}
    assert revision_of(site, game) == 3


def test_one_operation_applies_once(site):
    game = full_table(site.start())
    replies = at_once(lambda _: site.put(game, 1, 0, op="entry", points=7))
    assert replies == [(200, replies[0][1])] * WRITERS

    entries = [{"seat": seat["id"], "revision": 0, "points": 1} for seat in game["seats"]]
    path, body = f"games/{game['id']}/rounds/2", {"op": "round", "entries": entries}
    replies = at_once(lambda _: site.api("PUT", path, body))
    assert replies == [(200, replies[0][1])] * WRITERS

    replies = at_once(lambda seat: site.put(game, 3, seat, op="reused", points=0))
    assert statuses(replies) == {200: 1, 409: WRITERS - 1}, replies
    assert (revision_of(site, game), site.totals(game)[:2]) == (3, [8, 1])


def test_a_new_name_becomes_one_player_and_games_that_end_together_all_count(site):
    site.start().new_game(["Ann", "Ben"])
    # Both orders, since two writers who each hold the name the other wants would deadlock.
    tables = [["Zoë", "Émile"], ["ÉMILE", "zoë"]]
    games = at_once(lambda n: site.new_game(tables[n % 2], preset="points", length=1))
    assert len({seat["name"] for game in games for seat in game["seats"]}) == 2
    at_once(lambda n: site.type_rounds(games[n], (1, 2)))
    board = site.api("GET", "leaderboard")[1]["items"]
    assert [row["games"] for row in board] == [WRITERS, WRITERS]


def test_all_who_press_rematch_or_start_get_the_same_game(site):
    game = site.start().new_game(NAMES[:2], preset="points", length=1)
    site.type_rounds(game, (1, 2))
    phone = Visitor(site, "scorer")
    replies = at_once(lambda _: phone.post(f"{game['url']}/rematch"))
    assert replies == [(302, replies[0][1])] * WRITERS
    assert count_games(site) == 2

    players = re.findall(r"/players/([a-z2-7]{12})", phone.get("/players")[1])
    form = {"act": "start", "ticket": "one", "players": players}
    replies = at_once(lambda _: phone.post("/games/new", form))
    assert replies == [(302, replies[0][1])] * WRITERS
    assert count_games(site) == 3


def test_nobody_is_locked_out_by_an_import_an_export_a_backup_or_an_undo(site, tmp_path):
    owner, sheet = Visitor(site.start()), tmp_path / "old.csv"
    sheet.write_text(old_games(OLD_GAMES))
    with scoring_all_the_while(site):
        site.succeed("import_games", sheet)
        assert count_games(site) == OLD_GAMES + 1

        site.succeed("export_games", "--format", "json", "--output", tmp_path / "all.json")
        status, table = owner.get("/export/games.csv")
        assert (status, table.count("Pop")) == (200, OLD_GAMES)

        backup = site.run("backup", tmp_path / "copy.sqlite3")
        assert backup.returncode == 0 or "pg_dump" in backup.stderr, backup.stderr

        job = re.search(r"/imports/\w+", owner.get("/import")[1])[0]
        assert owner.post(f"{job}/undo") == (302, "/import")
        assert count_games(site) == 1
