"""5,000 rounds for 20 players, with little memory and CPU time."""

import pytest

from games.tests.support.confined import capped, linux_only
from games.tests.support.crowd import Visitor
from games.tests.support.pages import page_paths
from games.tests.support.site import Site, one_sentence

pytestmark = linux_only

NAMES = [f"Guest {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]


def sheet(folder, rounds):
    lines = [["Round", *NAMES]]
    lines += [[n, *((n * seat) % 23 for seat in range(20))] for n in range(1, rounds + 1)]
    (file := folder / "long.csv").write_text("\n".join(",".join(map(str, line)) for line in lines))
    return file


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path / "data", command=capped(500, 120)) as site:
        yield site


def test_it_is_served_and_corrected_and_goes_no_further(site, tmp_path):
    too_long = site.run("import_games", sheet(tmp_path, 5_001), "--rules", "points")
    assert "at most 5,000 rounds" in one_sentence(too_long)
    site.succeed("import_games", sheet(tmp_path, 5_000), "--rules", "points")
    phone, [game] = Visitor(site.start()), site.api("GET", "games")[1]["items"]
    seat = game["seats"][0]["id"]
    paths = page_paths(game_id=game["id"], number=5_000, seat_id=seat, ending="csv")

    status, reply = site.put(game, 5_001, 0, points=1)
    assert (status, "up to round 5000" in reply["error"]["message"]) == (404, True)
    assert site.put(game, 5_000, 0, revision=1, points=31_337)[0] == 200
    for name in ("table", "live", "entry", "game-result", "export-game", "history"):
        status, page = phone.get(paths[name])
        assert (status, "31337" in page, len(page) < 2_000_000) == (200, True, True), name
    for name in ("home", "stats", "records", "game-picture"):
        assert phone.get(paths[name])[0] == 200, name
