"""The `backup` command and the owner's download."""

import os
import re
import stat
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from games.tests.support.confined import UNPRIVILEGED, linux_only
from games.tests.support.site import Site, one_sentence, sql
from scoreboard.backups import automatic

POINTS = "SELECT points FROM games_entry ORDER BY points"
PLAYERS = "SELECT name FROM games_player ORDER BY name"


def test_a_backup_goes_to_the_usual_folder_another_folder_or_a_named_file(site, tmp_path):
    site.start().type_rounds(site.new_game(["Ann", "Ben"]), (0, 17))
    (stick := tmp_path / "my stick? #1").mkdir()
    said = site.succeed("backup") + site.succeed("backup", stick)
    said += site.succeed("backup", stick / "Zoë.db")
    copies = [*site.backups.glob("scoreboard-*"), *stick.iterdir()]
    assert len(copies) == 3
    for copy in copies:
        assert str(copy) in said
        assert sql(copy, POINTS) == [(0,), (17,)]
        assert stat.S_IMODE(copy.stat().st_mode) == 0o600


def test_a_backup_overwrites_nothing(site, tmp_path):
    site.succeed("demo", "--games", 1)
    (letter := tmp_path / "letter").write_text("Dear Ann")
    (link := tmp_path / "link").symlink_to(site.database)
    before = site.database.read_bytes()
    for target, words in {
        letter: "already a file",
        link: "database in use",
        f"{site.database}-journal": "database in use",
        f"{tmp_path}/unplugged/": "no folder",
        tmp_path / "daily-2020-01-01-120000.sqlite3": "taken for an automatic backup",
    }.items():
        assert words in one_sentence(site.run("backup", target))
    assert (letter.read_text(), site.database.read_bytes()) == ("Dear Ann", before)


def test_a_damaged_database_is_not_passed_off_as_a_backup(site):
    site.succeed("demo", "--games", 1)
    ((page,),) = sql(site.database, "SELECT rootpage FROM sqlite_master WHERE name = 'games_seat'")
    with site.database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    assert "damaged" in one_sentence(site.run("backup"))
    assert [*site.backups.iterdir(), *site.folder.glob(".*")] == []


def test_drafts_left_by_a_killed_backup_are_cleared_away(site):
    for draft in ("old", "new"):
        (site.folder / f".draft-{draft}").mkdir(parents=True)
    os.utime(site.folder / ".draft-old", (0, 0))
    site.succeed("backup")
    assert [left.name for left in site.folder.glob(".*")] == [".draft-new"]


def test_scores_keep_arriving_during_a_backup(site, tmp_path):
    game = site.start().new_game(["Ann", "Ben"], preset="points")
    sql(site.database, "CREATE TABLE ballast AS SELECT zeroblob(30000000)")
    finished = threading.Event()

    def keep_scoring():
        rounds = 0
        while not finished.is_set():
            rounds += 1
            site.type_rounds(game, (1, 2), first=rounds)
        return rounds

    site.type_rounds(site.new_game(["Cleo", "Dev"]), (0, 5))
    with ThreadPoolExecutor() as pool:
        scoring = pool.submit(keep_scoring)
        try:
            site.succeed("backup", copy := tmp_path / "copy")
        finally:
            finished.set()
    assert site.totals(game) == [scoring.result(), 2 * scoring.result()]
    ((ann,), (ben,)) = sql(
        copy, "SELECT total FROM games_seat WHERE game_id = ? ORDER BY position", game["id"]
    )
    assert (ben, len(sql(copy, POINTS))) == (2 * ann, 2 * ann + 2)


def test_only_an_owner_downloads_a_copy(site, tmp_path):
    site.start().new_game(["Ann", "Ben"])

    def ask(method, cookie):
        token = cookie.split(";")[0].split("=")[1]
        return site.request(method, "/backups/", headers={"Cookie": cookie, "X-CSRFToken": token})

    owner, scorer = site.cookie("owner"), site.cookie("scorer")
    for cookie in (scorer, scorer.split(";")[0]):
        assert [ask(method, cookie)[0] for method in ("GET", "POST")] == [403, 403]
    assert str(site.backups) in ask("GET", owner)[1].decode()
    status, body, headers = ask("POST", owner)
    assert (status, headers["Cache-Control"]) == (200, "no-store")
    assert headers["Content-Disposition"].startswith('attachment; filename="scoreboard-2')
    (copy := tmp_path / "download").write_bytes(body)
    assert sql(copy, PLAYERS) == [("Ann",), ("Ben",)]
    assert not [*site.folder.glob("tmp*"), *site.backups.glob("scoreboard-*")]


def test_another_kind_of_database_is_left_to_its_own_tools(owner, monkeypatch, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(connection, "vendor", "postgresql")
    for command in ("backup", "restore"):
        with pytest.raises(CommandError, match="pg_dump, or export_games --format json"):
            call_command(command, "file")
    for response in (owner.get("/backups/"), owner.post("/backups/")):
        assert b"pg_dump" in response.content
    automatic.back_up_before_upgrade()
    automatic.back_up_if_due()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.process
@linux_only
def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (locked := tmp_path / "locked").mkdir(mode=0o500)
    site = Site(tmp_path / "data", command=UNPRIVILEGED)
    for command in (["backup"], ["export_games", "--format", "csv", "--output"]):
        said = one_sentence(site.run(*command, locked / "file"))
        assert re.search(rf"{re.escape(str(locked))}\W+Permission denied", said)


@pytest.mark.process
def test_no_export_replaces_the_database_under_another_spelling(tmp_path):
    (home := tmp_path / "home").mkdir()
    (link := tmp_path / "link").symlink_to(home)
    site = Site("", HOME=str(link), XDG_DATA_HOME=str(link))
    site.succeed("invite")
    (database,) = home.rglob("scoreboard.sqlite3")
    refused = site.run("export_games", "--format", "csv", "--output", database)
    assert "not an export's to replace" in one_sentence(refused)
