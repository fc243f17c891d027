"""Each published limit, at it and just past it, on a server with little memory and CPU time."""

import json

import pytest

from games.tests.support.confined import capped_site, linux_only

pytestmark = linux_only

KB = 1024
# Wilds and neighbours in every suit give the solver the most to try.
CROWDED = "3C 3D 3H 3S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S KC KD KH"

site, phone = capped_site(megabytes=400, cpu_seconds=30)


def start(site, players=("Ann", "Ben"), **rules):
    return site.api("POST", "games", {"players": players, "rules": rules})


def enter(site, rules=(), **entry):
    game = site.new_game(["Ann", "Ben"], **dict(rules))
    return site.put(game, 1, 0, confirm=True, **entry)


def buy(site, size, route):
    """A hand of this size, dealt 14 or 15 and the rest bought."""
    dealt = 14 + size % 2
    rules, buys = {"buys": True, "rounds": [{"cards": dealt, "wild": "3"}]}, (size - dealt) // 2
    cards = " ".join(CROWDED.split()[: size + 1])
    if route == "entry":
        return enter(site, rules, hand=cards, buys=buys)
    body = {"rules": rules, "round": 1, "cards": cards, "buys": buys}
    return site.api("POST", "referee/hand", body)


def meld(site, size):
    body = {"rules": {"decks": 10}, "round": 1, "cards": " ".join((["KH", "KS", "KD"] * 9)[:size])}
    return site.api("POST", "referee/meld", body)


#: The last value that is taken, the first that is not, and how to send either.
LIMITS = {
    "most players": (20, 21, lambda site, n: start(site, [f"P{at}" for at in range(n)])),
    "fewest players": (2, 1, lambda site, n: start(site, ["Ann", "Ben"][:n])),
    "decks": (10, 11, lambda site, n: start(site, decks=n)),
    "smallest deal": (3, 2, lambda site, n: start(site, rounds=[{"cards": n}])),
    "largest deal": (15, 16, lambda site, n: start(site, rounds=[{"cards": n}])),
    "a hand with buys": (25, 26, lambda site, n: buy(site, n, "entry")),
    "the referee's hand": (25, 26, lambda site, n: buy(site, n, "referee")),
    "the referee's meld": (25, 26, meld),
    "a card's value": (1_000, 1_001, lambda site, n: start(site, values={"K": n})),
    "a multiplier": (10, 11, lambda site, n: start(site, rounds=[{"cards": 3, "times": n}])),
    "rounds of rummy": (5_000, 5_001, lambda site, n: start(site, rounds=[{"cards": 3}] * n)),
    "rounds of points": (5_000, 5_001, lambda site, n: start(site, preset="points", length=n)),
    "hands": (5_000, 5_001, lambda site, n: start(site, preset="thirteen-cards", length=n)),
    "a player's name": (60, 61, lambda site, n: start(site, ["🎄" * n, "Ben"])),
    "a game's name": (60, 61, lambda site, n: start(site, preset="points", name="é" * n)),
    "a note": (2_000, 2_001, lambda site, n: enter(site, out=True, note="🎄" * n)),
    "most points": (10**6, 10**6 + 1, lambda site, n: enter(site, points=n)),
    "fewest points": (10**6, 10**6 + 1, lambda site, n: enter(site, points=-n)),
    "adjusted points": (10**6, 10**6 + 1, lambda site, n: enter(site, points=n - 5, adjust=5)),
    "sitting out": (10**6, 10**6 + 1, lambda site, n: enter(site, sat_out=True, sat_out_points=n)),
    "an op": (200, 201, lambda site, n: enter(site, out=True, op="x" * n)),
    "a page of games": (1_000, 1_001, lambda site, n: site.api("GET", f"games?limit={n}")),
}


@pytest.mark.parametrize("what", LIMITS)
def test_through_the_api(site, what):
    limit, past, send = LIMITS[what]
    status, reply = send(site, limit)
    assert status in (200, 201), reply
    status, reply = send(site, past)
    assert status == 422, reply
    assert str(limit) in reply["error"]["message"].replace(",", "").replace(".", " ").split()


def test_through_the_forms(site, phone):
    # Dated, since a game that begins in the small hours belongs to the night before.
    start = {"players": [f"P{at}" for at in range(19)], "rules": {"preset": "points"}}
    game = site.api("POST", "games", start | {"played_on": "2019-12-24"})[1]
    manage, night = f"{game['url']}/manage", f"/nights/{game['played_on']}"
    cell = f"{game['url']}/rounds/1/seats/{game['seats'][0]['id']}"
    joining = {"act": "join", "round": 1, "start": "zero"}
    for path, limit, fields in [
        ("/players", 60, lambda n: {"name": "x" * n}),
        ("/me", 60, lambda n: {"name": "x" * n}),
        (night, 60, lambda n: {"title": "x" * n}),
        (night, 2_000, lambda n: {"note": "x" * n}),
        (manage, 2_000, lambda n: {"act": "note", "note": "x\r\n" * 5 + "x" * (n - 10)}),
        (manage, 20, lambda n: joining | {"name": f"Seat {n}"}),
        (cell, 10**6, lambda n: {"op": n, "revision": n - 10**6, "kind": "points", "text": n}),
    ]:
        assert phone.post(path, fields(limit))[0] == 302, path
        status, page = phone.post(path, fields(limit + 1))
        assert status == 422, path
        assert f"at most {limit:,} " in page or f"to {limit} players" in page, path


@pytest.mark.parametrize("chunked", [False, True])
def test_the_size_of_a_request(site, chunked):
    def send(size):
        body = b'{"round": 1, "cards": "K"}'.ljust(size)
        headers = {"Authorization": f"Bearer {site.token}"}
        path = "/api/v1/referee/leftovers"
        return site.request("POST", path, iter([body]) if chunked else body, headers)

    assert send(256 * KB)[0] == 200
    status, reply, _ = send(256 * KB + 1)
    assert (status, "256 KB" in json.loads(reply)["error"]["message"]) == (413, True)


@pytest.mark.parametrize(("path", "field"), [("/players", "name"), ("/import", "text")])
def test_the_size_of_a_form(phone, path, field):
    room = 256 * KB - len("name=Ann&padding=")
    assert phone.post(path, {field: "Ann", "padding": "x" * room})[0] == 302
    status, page = phone.post(path, {field: "Ann", "padding": "x" * (room + 1)})
    assert (status, "256 KB" in page) == (413, True)


@pytest.mark.parametrize(
    "body",
    [
        "[" * 200_000,
        '{"rules": {"values": ' + "[" * 900 + "]" * 900 + '}, "round": 1, "cards": "K"}',
        '{"cards": "K", "round": ' + "9" * 200_000 + "}",
        '{"cards": "K", "round": 1, "rules": {"buys": true}, "buys": ' + "9" * 4_300 + "}",
        json.dumps({"round": 1, "cards": "K " * 100_000}),
        json.dumps({"round": 1, "cards": "1" * 200_000}),
    ],
    ids=["nested", "nested rules", "a long number", "many buys", "many cards", "a long card"],
)
@pytest.mark.parametrize("route", ["hand", "meld"])
def test_the_worst_that_fits_in_a_request_gets_a_short_refusal(site, body, route):
    headers = {"Authorization": f"Bearer {site.token}"}
    status, reply, _ = site.request("POST", f"/api/v1/referee/{route}", body, headers)
    assert (status, len(reply) < KB) == (422, True), reply[:KB]
