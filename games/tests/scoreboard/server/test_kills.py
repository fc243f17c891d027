"""`kill -9` at the worst moment."""

import re
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

import pytest

from games.tests.support.crowd import NAMES, Visitor, count_games, old_games
from games.tests.support.site import sql

pytestmark = pytest.mark.sqlite
SEATS, KILLS, MOST_ROUNDS = 4, 4, 500


def kill_in_mid_write(site, busy):
    """The journal exists only between a transaction's first write and the end of its commit."""
    journal = site.database.with_name(site.database.name + "-journal")
    while not journal.exists():
        assert busy()
    site.stop()


def assert_whole(site):
    assert sql(site.database, "PRAGMA integrity_check") == [("ok",)]
    assert sql(site.database, "PRAGMA foreign_key_check") == []
    assert not sql(
        site.database,
        """SELECT id FROM games_seat WHERE total !=
        (SELECT COALESCE(SUM(points), 0) FROM games_entry WHERE seat_id = games_seat.id)""",
    )


def test_no_acknowledged_score_is_lost_and_a_retry_applies_once(site):
    game = site.start().new_game(NAMES[:SEATS], preset="points", length=MOST_ROUNDS)
    acknowledged, answered = [0] * SEATS, threading.Semaphore(0)

    def send_next(seat):
        number = acknowledged[seat] + 1
        status, reply = site.put(game, number, seat, op=f"{seat} {number}", points=number)
        assert (status, reply.get("revision")) == (200, 1), reply
        acknowledged[seat] = number

    def write_until_cut_off(seat):
        with suppress(OSError, HTTPException):
            while acknowledged[seat] < MOST_ROUNDS:
                send_next(seat)
                answered.release()

    def sums():
        return [sum(range(last + 1)) for last in acknowledged]

    for kill in range(KILLS):
        with ThreadPoolExecutor(SEATS) as pool:
            writers = [pool.submit(write_until_cut_off, seat) for seat in range(SEATS)]
            assert all(answered.acquire(timeout=60) for _ in range(SEATS * (kill + 1)))
            kill_in_mid_write(site, lambda writers=writers: not all(w.done() for w in writers))
        assert [writer.result() for writer in writers] == [None] * SEATS
        site.start()
        for total, sure, last in zip(site.totals(game), sums(), acknowledged, strict=True):
            assert total in (sure, sure + last + 1)  # The one in flight may have got in.
        assert_whole(site)

    for seat in range(SEATS):
        send_next(seat)
    assert site.totals(game) == sums()
    for table in ("games_entry", "games_receipt", "games_change WHERE revision > 0"):
        assert sql(site.database, f"SELECT COUNT(*) FROM {table}") == [(sum(acknowledged),)]


def test_a_killed_import_leaves_no_game_and_the_next_one_works(site, tmp_path):
    owner, long, short = Visitor(site.start()), tmp_path / "long.csv", tmp_path / "short.csv"
    long.write_text(old_games(4_000))
    short.write_text(old_games(5))
    command = [*site.command, "import_games", long]
    with subprocess.Popen(command, env=site.environment, stdout=subprocess.PIPE) as importer:
        assert any(line.startswith(b"Stored") for line in importer.stdout)
        importer.kill()
    assert sql(site.database, "SELECT COUNT(*) > 0 FROM games_game") == [(1,)]
    assert (count_games(site), site.api("GET", "leaderboard")[1]["items"]) == (0, [])
    for path in ("/", "/history", "/stats", "/export/games.csv"):
        assert not re.search(r"/games/\w{12}|1980-", owner.get(path)[1]), path

    assert site.succeed("import_games", short).endswith("Added 5 games.\n")
    assert sql(site.database, "SELECT COUNT(*) FROM games_game") == [(count_games(site),)] == [(5,)]
    assert sql(site.database, "PRAGMA integrity_check") == [("ok",)]
    assert not list(site.folder.glob("*.importing"))
