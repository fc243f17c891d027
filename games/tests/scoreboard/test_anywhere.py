"""Addresses that change, hosts that sleep, and other systems' ways."""

import subprocess
from contextlib import contextmanager
from datetime import timedelta

import pytest
import wakepy
from django.utils import timezone

from games import addresses
from games.management import console
from games.models import Change
from games.services.games import abandon_game
from scoreboard.install import time_zone
from scoreboard.install.failures import sentence
from scoreboard.server import awake, greeting, housekeeping


@pytest.fixture
def laptop(db, settings, tmp_path, monkeypatch):
    """Moves a laptop that serves on every interface to another address, or off the network."""
    settings.DATA_DIR = tmp_path
    addresses.remember_listener("0.0.0.0", 8000)
    monkeypatch.setattr(addresses, "local_name", lambda: "kitchen.local")

    def move(address):
        monkeypatch.setattr(addresses, "wifi_address", lambda: address)

    move("192.168.1.5")
    return move


def test_the_console_offers_the_name_and_tells_of_each_move_once(laptop, capsys):
    greeting.greet("link", demo=False)
    said = capsys.readouterr().out
    assert "http://kitchen.local:8000/join/" in said
    assert "changed" not in said

    for address in (None, "192.168.1.5"):
        laptop(address)
        greeting.say_if_moved()
    assert capsys.readouterr().out == ""

    laptop("10.0.0.7")
    greeting.say_if_moved()
    greeting.say_if_moved()
    said = capsys.readouterr().out
    assert said.count("The scoreboard is at http://10.0.0.7:8000") == 1
    assert "changed from http://192.168.1.5:8000, so phones must scan again" in said


@pytest.mark.parametrize(
    ("host", "query", "address"),
    [
        ("localhost", "", "192.168.1.5"),
        ("localhost", "at=name", "kitchen.local"),
        ("localhost", "at=elsewhere", "192.168.1.5"),
        ("kitchen.local", "", "kitchen.local"),
        ("kitchen.local", "at=number", "192.168.1.5"),
    ],
)
def test_an_invite_goes_by_number_or_by_name(laptop, owner, host, query, address):
    page = owner.get(f"/invite?{query}", HTTP_HOST=f"{host}:8000").text
    assert f'value="http://{address}:8000/join/' in page
    assert "By name" in page
    assert "ufw allow 8000/tcp" in page


def test_no_name_is_offered_where_it_cannot_work(laptop, owner, settings):
    addresses.remember_listener("127.0.0.1", 8000)
    page = owner.get("/invite?at=name", HTTP_HOST="localhost:8000").text
    assert ("kitchen" in page, "works only on this computer" in page) == (False, True)

    addresses.remember_listener("0.0.0.0", 8000)
    settings.SCOREBOARD_URL = "https://scores.example.org"
    page = owner.get("/invite?at=name").text
    assert ("kitchen" in page, "firewall" in page) == (False, False)


def test_a_mac_is_asked_for_its_local_name(monkeypatch):
    monkeypatch.setattr(addresses.sys, "platform", "darwin")
    monkeypatch.setattr(subprocess, "check_output", lambda *_, **__: "Anns-MacBook\n")
    assert addresses.local_name.__wrapped__() == "anns-macbook.local"


def test_the_host_stays_awake_only_while_a_game_is_being_played(new_game, monkeypatch):
    held = []

    @contextmanager
    def running(on_fail):
        held.append(on_fail)
        yield
        held.pop()

    def is_awake():
        host.follow_the_games()
        return held == ["pass"]

    monkeypatch.setattr(wakepy.keep, "running", running)
    host = awake.StayAwake()
    assert not is_awake()
    game = new_game()
    assert [is_awake(), is_awake()] == [True, True]
    Change.objects.update(at=timezone.now() - awake.LEFT_AFTER - timedelta(minutes=1))
    assert not is_awake()
    game.enter(1, "Ann", 5)
    assert is_awake()
    abandon_game(game.id, by=game.by)
    assert not is_awake()


def test_nothing_is_said_where_the_host_cannot_be_kept_awake(new_game, monkeypatch, caplog):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    host, game = awake.StayAwake(), new_game()
    host.follow_the_games()
    abandon_game(game.id, by=game.by)
    host.follow_the_games()
    assert "ERROR" not in caplog.text


def test_housekeeping_clears_imports_now_and_then_whatever_else_fails(monkeypatch, caplog):
    looks, cleared = [], []

    def sleep(_):
        if len(looks) > housekeeping.LOOKS_BETWEEN_CLEARING:
            raise SystemExit

    def fail():
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(housekeeping.time, "sleep", sleep)
    monkeypatch.setattr(housekeeping.connection, "close", lambda: None)
    monkeypatch.setattr(awake.StayAwake, "follow_the_games", lambda _: looks.append(1))
    monkeypatch.setattr(housekeeping, "say_if_moved", fail)
    monkeypatch.setattr(housekeeping, "warm_up_stats", fail)
    monkeypatch.setattr(housekeeping, "clear_away_imports", lambda: cleared.append(1))
    with pytest.raises(SystemExit):
        housekeeping._keep_house(backups=False)
    assert len(cleared) == 2
    assert "No space left" in caplog.text


@pytest.mark.parametrize(
    ("named", "used"), [("Asia/Manila", "Asia/Manila"), ("Romance Standard", "UTC"), (None, "UTC")]
)
def test_a_time_zone_that_is_not_known_does_not_stop_the_start(monkeypatch, named, used):
    monkeypatch.setattr(time_zone.tzlocal, "get_localzone_name", lambda: named)
    assert time_zone.host_time_zone() == used


@pytest.mark.parametrize(("platform", "coloured"), [("darwin", True), ("win32", False)])
def test_windows_older_console_gets_no_colour_codes(monkeypatch, capsys, platform, coloured):
    monkeypatch.setattr(console.sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(console.sys, "platform", platform)
    monkeypatch.delenv("WT_SESSION", raising=False)
    assert ("\x1b" in console.qr_code("link")) == coloured


def test_a_files_name_cannot_steer_the_terminal():
    missing = FileNotFoundError(2, "No such file", "a\x1b[2J\nb.csv")
    assert sentence(missing) == "Can't use a [2J b.csv: No such file."
