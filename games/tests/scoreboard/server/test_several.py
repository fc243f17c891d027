"""Several server processes on one database."""

import os
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from games.tests.scoreboard.server.test_serve import hold_poll
from games.tests.support.crowd import WRITERS, Visitor, at_once, full_table
from games.tests.support.site import Site

needs_signals = pytest.mark.skipif(os.name == "nt", reason="Windows lacks these signals.")


def test_first_starts_together_migrate_once_and_agree_on_one_key(site):
    with ExitStack() as stack:
        sites = [site, *(stack.enter_context(Site(site.folder)) for _ in range(2))]
        at_once(lambda n: sites[n].start(), len(sites))
        path = site.owner_link.removeprefix(site.url)
        cookies = {each.request("GET", path)[2]["Set-Cookie"].split("=")[0] for each in sites}
    assert len(cookies) == 1


def test_two_servers_keep_each_others_pages_live_and_share_one_history(site):
    with ThreadPoolExecutor() as pool, Site(site.folder) as other:
        game = site.start().new_game(["Ann", "Ben"], preset="points", length=1)
        assert other.start().api("GET", "leaderboard")[1]["items"] == []
        poll = hold_poll(pool, site, game)
        other.put(game, 1, 0, points=17)
        status, page, _ = poll.result()
        assert (status, b"Round 1, Ann: 17" in page) == (200, True)
        site.put(game, 1, 1, points=4)
        assert [row["games"] for row in other.api("GET", "leaderboard")[1]["items"]] == [1, 1]


def test_two_servers_let_one_writer_have_a_cell_and_one_browser_be_first_owner(site):
    with Site(site.folder) as other:
        both = [site.start(), other.start()]
        game, other.token = full_table(site), site.token
        replies = at_once(lambda n: both[n % 2].put(game, 1, 0, points=n)[0])
        assert sorted(replies) == [200] + [409] * (WRITERS - 1)

        csrf = site.request("GET", "/welcome")[2]["Set-Cookie"].split(";")[0]
        form = {"Cookie": csrf, "X-CSRFToken": csrf.split("=")[1]}
        replies = at_once(lambda n: both[n % 2].request("POST", "/welcome", b"", form)[0])
        assert sorted(replies) == [302] + [403] * (WRITERS - 1)


@needs_signals
def test_a_second_worker_serves_while_the_first_cannot(site):
    game = site.start("--workers", "2").new_game(["Ann", "Ben"])
    phone = Visitor(site, "viewer")
    site.process.send_signal(signal.SIGSTOP)
    assert phone.get(game["url"])[0] == 200


@needs_signals
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_workers_end_with_the_server(site, stop):
    site.start("--workers", "2", stderr=subprocess.PIPE)
    site.process.send_signal(signal.SIGSTOP)
    assert site.request("GET", "/healthz")[0] == 200  # So the other worker is up.
    site.process.send_signal(signal.SIGCONT)
    site.process.send_signal(getattr(signal, stop))
    assert site.process.stderr.read() == ""  # Which ends only once they all have.
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", site.port))
