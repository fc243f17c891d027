"""Many phones at once, for tests against a real server."""

import datetime
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from urllib.parse import urlencode

WRITERS = 16
NAMES = [f"Player {number}" for number in range(WRITERS)]


def at_once(act, count=WRITERS):
    """`act(0)`, `act(1)` and so on, let go together."""
    line = threading.Barrier(count)

    def run(number):
        line.wait(60)
        return act(number)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(run, range(count)))


def full_table(site):
    return site.new_game(NAMES, preset="points", length=3)


@contextmanager
def scoring_all_the_while(site, most=5_000):
    """Each writer corrects a cell of their own again and again, and every write must succeed."""
    game, enough = full_table(site), threading.Event()

    def write(seat):
        for revision in range(most):
            status, reply = site.put(game, 1, seat, revision=revision, points=revision + 1)
            assert status == 200, reply
            if enough.wait(0.5):
                break
        return revision + 1

    with ThreadPoolExecutor(1) as pool:
        saved = pool.submit(at_once, write)
        try:
            yield
        finally:
            enough.set()
        assert saved.result() == site.totals(game)


def old_games(count):
    """A sheet with one game a row."""
    days = (datetime.date(1980, 1, 1) + datetime.timedelta(number) for number in range(count))
    return "Date,Nana,Pop,Winner\n" + "".join(f"{day},50,70,Nana\n" for day in days)


def count_games(site):
    return site.api("GET", "games?limit=0")[1]["count"]


class Visitor:
    """A device that has joined, with no browser."""

    def __init__(self, site, role="owner"):
        cookie = site.cookie(role)
        self.site = site
        csrf = cookie.split(";")[0].split("=")[1]
        self.headers = {"Cookie": cookie, "X-CSRFToken": csrf, "Origin": site.url}

    def get(self, path):
        return self._send("GET", path, None, {})

    def post(self, path, fields=(), **headers):
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        return self._send("POST", path, urlencode(fields, doseq=True).encode(), form | headers)

    def upload(self, data, name="sheet.csv"):
        top = f'--edge\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'
        body = top.encode() + data + b"\r\n--edge--\r\n"
        form = {"Content-Type": "multipart/form-data; boundary=edge"}
        return self._send("POST", "/import", body, form)

    def _send(self, method, path, body, headers):
        """The status, and the page or else where it leads."""
        status, page, reply = self.site.request(method, path, body, self.headers | headers)
        return status, reply.get("Location") or page.decode(errors="replace")
