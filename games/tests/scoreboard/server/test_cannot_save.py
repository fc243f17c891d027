"""A full disk, a read-only folder, and a database that is locked or does not answer."""

import json
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager

import pytest

from games.tests.support.confined import IMPATIENT, UNPRIVILEGED, linux_only
from games.tests.support.crowd import Visitor, at_once, full_table
from games.tests.support.site import Site, sql

pytestmark = pytest.mark.sqlite


class Evening:
    """A game with one score, and a phone whose next visit is due to be written down."""

    def __init__(self, site):
        self.site = site.start(stderr=subprocess.PIPE)
        self.game, self.phone = full_table(site), Visitor(site)
        site.put(self.game, 1, 0, points=17)
        sql(site.database, "UPDATE games_device SET seen_at = '2020-01-01 00:00:00'")

    def assert_refused(self, status, words):
        """From a script, from the pad and from a plain form."""
        refused, reply = self.site.put(self.game, 1, 1, op="kept 1", points=1)
        assert (refused, reply["error"]["code"]) == (status, "cannot_save")
        assert words in reply["error"]["message"]
        cell = f"{self.game['url']}/rounds/1/seats/{self.game['seats'][1]['id']}"
        form = {"op": "pad", "revision": 0, "kind": "points", "text": 1}
        refused, text = self.phone.post(cell, form, Accept="application/json")
        assert (refused, json.loads(text)) == (status, reply)
        refused, page = self.phone.post(cell, form)
        assert (refused, words in page, "<h1" in page) == (status, True, True)

    def assert_readable(self):
        url = self.game["url"]
        for path in ("/", url, f"{url}/live?v=0", f"{url}/changes", "/stats", "/tv", "/healthz"):
            assert self.phone.get(path)[0] == 200, path
        # Enough at once that every one of the server's threads opens the database.
        assert set(at_once(lambda _: self.site.totals(self.game)[0])) == {17}

    def assert_saving_again(self):
        def save(seat):
            return self.site.put(self.game, 1, seat + 1, op=f"kept {seat + 1}", points=1)[0]

        assert at_once(save, 15) == [200] * 15
        assert self.site.totals(self.game) == [17] + [1] * 15
        assert sql(self.site.database, "PRAGMA integrity_check") == [("ok",)]
        self.site.process.kill()
        assert "Traceback" not in self.site.process.stderr.read()


@contextmanager
def no_file_longer_than(size, site):
    import resource

    before = resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE, (size, before[1]))
    yield
    resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE, before)


@linux_only
def test_a_full_disk(site):
    evening = Evening(site)
    with ThreadPoolExecutor() as pool:
        with no_file_longer_than(0, site):
            evening.assert_readable()
            poll = pool.submit(evening.phone.get, f"{evening.game['url']}/live?v=1")
            evening.assert_refused(507, "Free some space")
            # Held in memory, in the server's own file, and in Django's as well.
            for size in (100, 1 << 20, 3 << 20):
                status, page = evening.phone.upload(b"x" * size)
                assert (status, "Free some space" in page) == (507, True)
            assert not list(site.folder.glob("uploads/*"))
            assert evening.phone.get("/export/games.csv")[0] in (200, 507)
            assert not wait([poll], timeout=0).done or poll.result()[0] == 204
        assert site.put(evening.game, 1, 1, op="kept 1", points=1)[0] == 200
        assert poll.result()[0] in (200, 204)
    assert evening.phone.upload(b"x" * (3 << 20))[0] == 302
    evening.assert_saving_again()


@linux_only
def test_a_disk_that_fills_in_mid_commit_loses_only_the_refused_write(site):
    evening, saved = Evening(site), 0
    with no_file_longer_than(site.database.stat().st_size, site):
        for revision in range(50):
            entry = {"revision": revision, "points": revision + 1, "note": "x" * 2_000}
            if (status := site.put(evening.game, 2, 0, **entry)[0]) != 200:
                break
            saved += 1
        assert (status, site.totals(evening.game)[0]) == (507, 17 + saved)
    assert site.put(evening.game, 2, 0, revision=saved, clear=True)[0] == 200
    evening.assert_saving_again()


@pytest.mark.process
@linux_only
@pytest.mark.parametrize("database_too", [False, True])
def test_a_read_only_folder(tmp_path, database_too):
    with Site(tmp_path / "data", command=UNPRIVILEGED) as site:
        evening = Evening(site)
        site.folder.chmod(0o500)
        site.database.chmod(0o400 if database_too else 0o600)
        try:
            evening.assert_readable()
            evening.assert_refused(503, "read-only")
            assert evening.phone.upload(b"x")[0] == 503
            evening.assert_readable()
        finally:
            site.folder.chmod(0o700)
            site.database.chmod(0o600)
        evening.assert_saving_again()


@pytest.mark.process
def test_a_database_that_stays_locked_or_does_not_answer(tmp_path):
    with Site(tmp_path / "data", command=IMPATIENT) as site:
        evening = Evening(site)
        with closing(sqlite3.connect(site.database)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            evening.assert_readable()
            evening.assert_refused(503, "busy")

        with site.database.open("r+b", buffering=0) as file:
            header = file.read(100)
            file.seek(0)
            file.write(b"x" * 100)
            evening.assert_refused(503, "damaged")
            assert [evening.phone.get(path)[0] for path in ("/", "/healthz")] == [503, 503]
            file.seek(0)
            file.write(header)
        assert site.put(evening.game, 1, 1, op="kept 1", points=1)[0] == 200
        assert site.totals(evening.game)[:2] == [17, 1]
