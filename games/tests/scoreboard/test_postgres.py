"""DATABASE_URL. Those that need a server run when SCOREBOARD_TEST_POSTGRES names one."""

import json
import shutil

import pytest
from django.db import OperationalError, connection, connections, transaction

from games.models import Player
from games.tests.support.crowd import at_once
from games.tests.support.databases import on_the_server
from games.tests.support.files import FORMATS
from games.tests.support.site import CHECKOUT, Site, free_port, one_sentence, sql
from scoreboard.install import bootstrap

HISTORY = CHECKOUT / "games" / "tests" / "cases" / "formats" / "database-1.db"


@pytest.mark.process
@pytest.mark.parametrize(
    ("url", "start"),
    [
        ("postgres://club:hunter2@127.0.0.1:{port}/scores", "Can't connect to PostgreSQL (Conn"),
        ("postgres://club:hunter2@127.0.0.1:{port}", "DATABASE_URL must be like"),
        ("postgres://club:hunter2@127.0.0.1:port/scores", "DATABASE_URL must be like"),
        ("mysql://club:hunter2@127.0.0.1:{port}/scores", "DATABASE_URL must be like"),
    ],
)
def test_an_address_that_does_not_work_gets_one_sentence_without_the_password(tmp_path, url, start):
    said = one_sentence(Site(tmp_path, DATABASE_URL=url.format(port=free_port())).run("invite"))
    assert said.startswith(start)
    assert "hunter2" not in said


@pytest.mark.parametrize(("arguments", "wanted"), [("serve", True), ("serve --demo", False)])
def test_a_checkout_installs_the_driver(monkeypatch, arguments, wanted):
    installed = []
    monkeypatch.setenv("DATABASE_URL", "postgres:///scores")
    monkeypatch.setattr(bootstrap.sys, "base_prefix", "elsewhere")
    monkeypatch.setattr(bootstrap, "_install", lambda *arguments: installed.extend(arguments[-1]))
    bootstrap.enter_environment(arguments.split())
    assert any(each.startswith("psycopg") for each in installed) == wanted


@pytest.mark.postgres
def test_the_archive_carries_a_history_across_and_backup_says_what_to_use(site, tmp_path):
    before = Site(tmp_path / "before", DATABASE_URL="")
    before.folder.mkdir()
    shutil.copy(HISTORY, before.database)
    left, arrived = tmp_path / "left.json", tmp_path / "arrived.json"
    before.succeed("export_games", "--format", "json", "--output", left)
    site.succeed("import_games", left)
    site.succeed("export_games", "--format", "json", "--output", arrived)
    assert len(json.loads(left.read_bytes())["games"]) == 7
    assert json.loads(arrived.read_bytes()) == json.loads(left.read_bytes())

    for command in (["backup"], ["restore", HISTORY]):
        assert "pg_dump, or export_games --format json" in one_sentence(site.run(*command))
    assert not site.database.exists()


@pytest.mark.postgres
def test_first_starts_on_different_machines_do_not_collide(site, tmp_path):
    url = site.environment["DATABASE_URL"]
    at_once(lambda n: Site(tmp_path / str(n), DATABASE_URL=url).succeed("token", "Script"), 4)


@pytest.mark.postgres
def test_the_server_outlasts_a_restart_of_the_database(site):
    def cut_off():
        ended = "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = %s"
        on_the_server(ended, site.database_name)

    def every_thread_answers(status):
        return set(at_once(lambda _: site.request("GET", "/healthz")[0])) == {status}

    game = site.start().new_game(["Ann", "Ben"])
    assert every_thread_answers(200)
    cut_off()
    assert every_thread_answers(200)

    on_the_server(f"ALTER DATABASE {site.database_name} ALLOW_CONNECTIONS false")
    cut_off()
    assert every_thread_answers(503)
    on_the_server(f"ALTER DATABASE {site.database_name} ALLOW_CONNECTIONS true")
    assert every_thread_answers(200)
    assert site.put(game, 1, 0, points=17)[0] == 200


@pytest.mark.postgres
def test_a_writer_that_waits_too_long_fails_cleanly_and_readers_never_wait(
    transactional_db, monkeypatch
):
    from scoreboard.postgres import base

    monkeypatch.setattr(base, "_BEGIN", base._BEGIN.replace("20s", "10ms"))
    other = connections.create_connection("default")
    other.set_autocommit(False)
    try:
        assert not Player.objects.exists()
        with pytest.raises(OperationalError, match="lock timeout"), transaction.atomic():
            pass
    finally:
        other.rollback()
        other.close()
    with transaction.atomic():
        Player.objects.create(name="Ann", name_key="ann")
    assert connection.get_autocommit()


@pytest.mark.postgres
def test_a_database_of_format_1_is_upgraded(site, tmp_path):
    import psycopg

    site.succeed("migrate", "games", "0001")
    old = shutil.copy(FORMATS / "database-1.db", tmp_path)
    sql(old, "UPDATE games_change SET summary = 'Undid: Started the game' WHERE revision = 1")
    as_json = ("rules", "dealers", "merged_seats", "before", "after")
    with psycopg.connect(site.environment["DATABASE_URL"]) as database:
        for table in (f"games_{name}" for name in ("player", "game", "seat", "entry", "change")):
            names = [name for (name,) in sql(old, "SELECT name FROM pragma_table_info(?)", table)]
            parsed = (*as_json, "summary") if table == "games_game" else as_json
            rows = [
                {
                    k: json.loads(v) if v and k in parsed else v
                    for k, v in zip(names, row, strict=True)
                }
                for row in sql(old, f"SELECT * FROM {table}")
            ]
            fill = f"INSERT INTO {table} SELECT * FROM json_populate_recordset(null::{table}, %s)"
            database.execute(fill, [json.dumps(rows)])

    leaders = site.start().api("GET", "leaderboard?preset=points")[1]
    assert leaders["compared_under"] == "Hearts, to 20"
    site.succeed("export_games", "--format", "json", "--output", tmp_path / "all.json")
    games = json.loads((tmp_path / "all.json").read_bytes())["games"]
    [hearts] = [game for game in games if game.get("played_on") == "2009"]
    assert [(each["arguments"]["text"], "undoes" in each) for each in hearts["changes"]] == [
        ("Started the game", False),
        ("Started the game", True),
        ("Changed the note", False),
    ]
