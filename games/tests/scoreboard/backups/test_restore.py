"""The `restore` command, and the phones that knew later scores."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from games.tests.support.site import Site, one_sentence, sql

CRASH = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1])
database.execute("PRAGMA cache_size=1")
database.execute("UPDATE games_entry SET points = 999, note = hex(zeroblob(99999))")
os._exit(1)
"""
TOTAL = "SELECT SUM(points) FROM games_entry"


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "backup.sqlite3"


@pytest.fixture
def game(site, backup):
    """Backed up after round 1, and now after round 2. The server is running."""
    game = site.start().new_game(["Ann", "Ben"])
    site.type_rounds(game, (0, 17))
    site.succeed("backup", backup)
    site.type_rounds(game, (8, 0), first=2)
    return game


def restart_from(site, backup):
    site.stop()
    said = site.succeed("restore", backup)
    site.start()
    return said


def get(site, path, cookie):
    return site.request("GET", path, headers={"Cookie": cookie})


def test_a_restore_and_its_undoing(site, game, backup):
    before = backup.read_bytes()
    kept = Path(restart_from(site, backup).split("kept at ")[1].strip())
    assert (site.totals(game), backup.read_bytes()) == ([0, 17], before)
    restart_from(site, kept)
    assert site.totals(game) == [8, 17]


def test_no_restore_until_every_server_is_gone(site, game, backup):
    with Site(site.folder) as other:
        other.start()
        site.stop()
        assert "stop it" in one_sentence(site.run("restore", backup))
        assert other.totals(game) == [8, 17]
    site.succeed("restore", backup)


def test_no_server_starts_during_a_restore(site):
    site.succeed("invite")
    with closing(sqlite3.connect(site.folder / "folder.lock")) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        done = site.run("serve", "--host", "127.0.0.1", "--port", site.port, "--no-browser")
    assert "being restored" in one_sentence(done)


def test_what_is_no_backup_changes_nothing(site, tmp_path):
    site.succeed("demo", "--games", 1)
    good = site.database.read_bytes()
    sql(other := tmp_path / "other", "CREATE TABLE recipes (name)")
    sql(partial := shutil.copy(site.database, tmp_path / "partial"), "DROP TABLE games_night")
    wrong = [
        (tmp_path / "missing", "no file"),
        (tmp_path, "is a folder"),
        (site.database, "in use"),
        (other, "not a scoreboard's"),
        (partial, "no such table: games_night"),
    ]
    for content, words in [
        (b"", "not an SQLite"),
        (b"Ann,Ben\n0,17\n", "not an SQLite"),
        (' {"games": []}'.encode("utf-8-sig"), "import_games"),
        (good[: len(good) // 2], "damaged"),
        (good[:-10], "damaged"),
        (good[:8192] + b"\xff" * 8192 + good[16384:], "damaged"),
    ]:
        (file := tmp_path / str(len(wrong))).write_bytes(content)
        wrong.append((file, words))
    for file, words in wrong:
        assert words in one_sentence(site.run("restore", file))
    assert site.database.read_bytes() == good
    assert not [*site.backups.glob("*"), *site.folder.glob(".*")]


@pytest.mark.parametrize("whole_bytes", [0, 20_000])
def test_a_damaged_database_is_replaced_and_kept(site, game, backup, whole_bytes):
    site.stop()
    site.database.write_bytes(damaged := site.database.read_bytes()[:whole_bytes] + b"?" * 9000)
    assert "restore command" in one_sentence(site.run("invite"))
    restart_from(site, backup)
    assert site.totals(game) == [0, 17]
    assert [kept.read_bytes() for kept in site.backups.glob("damaged-*")] == [damaged]


def test_a_journal_left_by_a_crash(site, game, backup, tmp_path):
    site.stop()
    subprocess.run([sys.executable, "-c", CRASH, site.database], check=False)
    assert Path(f"{site.database}-journal").stat().st_size
    copied = shutil.copytree(site.folder, tmp_path / "copied")
    site.succeed("restore", backup)
    (kept,) = site.backups.glob("before-restore-*")
    assert (sql(site.database, TOTAL), sql(kept, TOTAL)) == ([(17,)], [(25,)])
    assert sql(site.database, "PRAGMA integrity_check") == [("ok",)]

    files = {file: file.read_bytes() for file in copied.glob("scoreboard.*")}
    site.succeed("restore", copied / "scoreboard.sqlite3")
    assert sql(site.database, TOTAL) == [(25,)]
    assert {file: file.read_bytes() for file in copied.glob("scoreboard.*")} == files


def test_phones_that_saw_later_scores(site, game, backup):
    phone, later_game = site.cookie("scorer"), site.new_game(["Cleo", "Dev"])
    assert site.put(game, 1, 1, revision=1, points=20)[0] == 200
    seen = [site.api("GET", f"games/{game['id']}")[1]["revision"]]
    for _ in range(2):
        restart_from(site, backup)
        status, page, _ = get(site, f"{game['url']}/live?v={seen[-1]}", phone)
        assert (status, b"Ben: 17" in page) == (200, True)
        seen.append(site.api("GET", f"games/{game['id']}")[1]["revision"])
    assert seen == sorted(set(seen))

    for number, position, revision in [(1, 1, 2), (2, 0, 1)]:
        status, reply = site.put(game, number, position, revision=revision, points=9)
        assert (status, reply["error"]["code"]) == (409, "conflict")
        now = reply["error"]["current"]["revision"]
        assert site.put(game, number, position, revision=now, points=9, confirm=True)[0] == 200
    assert site.totals(game) == [9, 9]
    status, page, _ = get(site, later_game["url"], phone)
    assert (status, b"There is no such game." in page) == (404, True)


def test_access_is_not_turned_back(site, backup):
    game = site.start().new_game(["Ann", "Ben"])
    lost, owner_path = site.cookie("viewer"), site.owner_link.split(str(site.port))[1]
    csrf = lost.split(";")[0]
    token = {"X-CSRFToken": csrf.split("=")[1]}
    site.request(
        "POST", f"{game['url']}/share", b"", {"Cookie": f"{site.cookie()}; {csrf}"} | token
    )
    site.succeed("backup", backup)

    newcomer = site.cookie("scorer")
    assert site.request("POST", owner_path, b"", {"Cookie": csrf} | token)[0] == 302
    sql(site.database, "UPDATE games_device SET revoked = 1 WHERE role = 'viewer'")
    sql(site.database, "UPDATE games_invite SET revoked = 1 WHERE role = 'viewer'")
    sql(site.database, "UPDATE games_sharelink SET revoked = 1")
    restart_from(site, backup)
    assert [get(site, "/", cookie)[0] for cookie in (newcomer, lost)] == [200, 403]
    assert get(site, owner_path, csrf)[0] == 404
    assert sql(site.database, "SELECT revoked FROM games_invite WHERE role = 'viewer'") == [(1,)]
    assert sql(site.database, "SELECT revoked FROM games_sharelink") == [(1,)]


def test_phones_stay_signed_in_after_a_restore_to_an_empty_folder(site, game, backup):
    phone = site.cookie("scorer")
    site.succeed("backup", latest := backup.with_name("latest"))
    site.stop()
    shutil.rmtree(site.folder)
    assert "kept" not in restart_from(site, latest)
    assert site.totals(game) == [8, 17]

    status, _, headers = get(site, f"{game['url']}/live?v=2", f"scoreboard_demo=other; {phone}")
    renamed = "; ".join(cookie.split(";")[0] for cookie in headers.get_all("Set-Cookie"))
    assert status == 200
    from_open_page = {
        "Cookie": renamed,
        "X-CSRFToken": phone.split(";")[0].split("=")[1],
        "Content-Type": "application/x-www-form-urlencoded",
    }
    assert site.request("POST", "/me", b"name=Ann", from_open_page)[0] == 302
    assert get(site, game["url"], "scoreboard_demo=other")[0] == 403


def test_a_score_entered_again_does_not_reuse_a_revision_that_a_phone_saw(site, game, backup):
    restart_from(site, backup)
    assert site.put(game, 1, 1, revision=1, points=20)[0] == 200
    site.type_rounds(game, (6, 0), first=2)
    assert site.put(game, 1, 1, revision=2, points=9)[0] == 409
    assert site.put(game, 2, 0, revision=1, points=9)[0] == 409
    assert site.totals(game) == [6, 20]
