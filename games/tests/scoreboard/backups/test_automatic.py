"""Daily backups, those before an upgrade, and versions that differ."""

import shutil
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta

import pytest

from games.tests.support.site import CHECKOUT, Site, one_sentence, sql
from scoreboard.backups.folder import Reason, dated_name, rotate

COLOURS = "SELECT DISTINCT colour FROM games_player"
NEXT_MIGRATION = """
from django.db import migrations

class Migration(migrations.Migration):
    dependencies = [("games", "{last}")]
    operations = [migrations.RunSQL("UPDATE games_player SET colour = 'upgraded'")]
"""


@pytest.fixture
def next_version(site, tmp_path):
    """This code with one more migration, on the same data folder."""
    code = tmp_path / "next"
    for name in ("games", "scoreboard", "static"):
        shutil.copytree(CHECKOUT / name, code / name, ignore=shutil.ignore_patterns("tests"))
    for name in ("manage.py", "requirements.txt"):
        shutil.copy(CHECKOUT / name, code)
    last = max((code / "games/migrations").glob("0*.py"))
    last.with_name("9999_next.py").write_text(NEXT_MIGRATION.format(last=last.stem))
    return Site(site.folder, command=(sys.executable, str(code / "manage.py")))


def look(site):
    """What a server does each hour. Returns the daily backups."""
    code = "from scoreboard.backups.automatic import back_up_if_due; back_up_if_due()"
    site.succeed("shell", "--no-imports", "--command", code)
    return sorted(site.backups.glob("daily-*"))


def test_a_server_backs_up_by_itself_and_says_when(site):
    site.succeed("demo", "--games", 2)
    site.start()
    for _ in range(600):
        if dailies := list(site.backups.glob("daily-*")):
            break
        time.sleep(0.1)
    assert sql(dailies[0], "SELECT COUNT(*) FROM games_game") == [(2,)]
    assert (
        b"The last was on" in site.request("GET", "/backups/", None, {"Cookie": site.cookie()})[1]
    )


def test_one_backup_a_day_and_only_after_a_change(site):
    site.succeed("invite")
    assert look(site) == []
    game = site.start().new_game(["Ann", "Ben"])
    site.stop()
    (first,) = look(site)
    first = first.rename(site.backups / "daily-2020-01-01-120000.sqlite3")

    sql(site.database, "UPDATE games_device SET seen_at = '2030-01-01 00:00:00'")
    site.start().stop()
    assert look(site) == [first]

    site.start().type_rounds(game, (0, 17))
    _, second = look(site)
    assert sql(second, "SELECT SUM(points) FROM games_entry") == [(17,)]
    site.type_rounds(game, (0, 4), first=2)
    assert look(site) == [first, second]


def test_a_failed_daily_backup_is_reported_and_the_site_goes_on(site):
    site.succeed("demo", "--games", 1)
    site.backups.write_text("not a folder")
    site.start(stderr=subprocess.PIPE)
    assert site.process.stderr.readline().startswith("Today's backup failed: can't use")
    assert site.api("GET", "games")[1]["count"] == 1


def test_rotation_keeps_days_weeks_and_months_and_all_that_is_not_its_own(settings, tmp_path):
    settings.DATA_DIR, settings.TIME_ZONE = tmp_path, "UTC"
    (folder := tmp_path / "backups").mkdir()
    start = datetime(2022, 1, 1, tzinfo=UTC)
    others = {dated_name(reason, start) for reason in Reason if reason != Reason.DAILY}
    others |= {"daily-mine.sqlite3", "daily-2999-01-01-000000.sqlite3"}
    for name in others:
        (folder / name).touch()
    for day in range(730):
        (folder / dated_name(Reason.DAILY, start + timedelta(days=day))).touch()
        rotate(Reason.DAILY)
    names = {path.name for path in folder.iterdir()}
    assert others <= names
    assert sorted(name[6:16] for name in names - others) == sorted(
        [f"2023-{month:02}-01" for month in range(1, 13)]
        + ["2023-11-27", "2023-12-04", "2023-12-11", "2023-12-18"]
        + [f"2023-12-{day}" for day in range(25, 32)]
    )


@pytest.mark.parametrize("command", ["invite", "migrate"])
def test_an_upgrade_is_backed_up_first(site, next_version, command):
    site.succeed("demo", "--games", 1)
    colours = sql(site.database, COLOURS)
    for _ in range(2):
        next_version.succeed(command)
    (backup,) = site.backups.iterdir()
    assert backup.name.startswith("before-upgrade-")
    assert (sql(backup, COLOURS), sql(site.database, COLOURS)) == (colours, [("upgraded",)])


def test_no_upgrade_without_its_backup(site, next_version):
    site.succeed("demo", "--games", 1)
    site.backups.write_text("not a folder")
    before = site.database.read_bytes()
    for command in ("invite", "migrate"):
        assert one_sentence(next_version.run(command)).startswith("The database was not upgraded")
    assert site.database.read_bytes() == before


def test_an_older_backup_is_upgraded_as_it_is_restored(site, next_version, tmp_path):
    site.succeed("demo", "--games", 1)
    site.succeed("backup", backup := tmp_path / "backup")
    before = backup.read_bytes()
    next_version.succeed("restore", backup)
    assert (sql(site.database, COLOURS), backup.read_bytes()) == ([("upgraded",)], before)


def test_a_newer_database_is_refused_untouched_until_a_backup_replaces_it(site, next_version):
    site.succeed("demo", "--games", 1)
    next_version.succeed("migrate")
    before = site.database.read_bytes()
    serve = f"serve --host 127.0.0.1 --port {site.port} --no-browser"
    for command in (serve, "invite", "token Script", "demo", "backup", "migrate"):
        assert "newer version" in one_sentence(site.run(*command.split()))
    assert site.database.read_bytes() == before

    site.succeed("restore", *site.backups.iterdir())
    (kept,) = site.backups.glob("before-restore-*")
    assert kept.read_bytes() == before
    assert ("upgraded",) not in sql(site.database, COLOURS)
    assert "newer version" in one_sentence(site.run("restore", kept))
