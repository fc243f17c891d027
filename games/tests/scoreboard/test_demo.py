import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest

from games.tests.support.site import Site, free_port, one_sentence


@pytest.mark.process
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_serve_demo_ignores_the_real_database_and_leaves_nothing_behind(tmp_path, stop):
    (temporary := tmp_path / "temporary").mkdir()
    elsewhere = {"TMPDIR": str(temporary), "DATABASE_URL": f"postgres://127.0.0.1:{free_port()}/x"}
    assert "PostgreSQL" in one_sentence(Site(tmp_path / "club", **elsewhere).run("invite"))
    shutil.rmtree(tmp_path / "club")
    with Site(tmp_path / "family", **elsewhere) as site:
        site.start("--demo", stderr=subprocess.PIPE)
        (database,) = temporary.glob("*/scoreboard.sqlite3")
        with closing(sqlite3.connect(database)) as connection:
            query = "SELECT status, COUNT(*), MIN(current_round) FROM games_game GROUP BY status"
            finished, playing = sorted(connection.execute(query))
        assert (finished[:2], playing) == (("finished", 60), ("playing", 1, 6))
        site.process.send_signal(stop)
        assert (site.process.wait(30), site.process.stderr.read()) == (0, "")
    assert list(tmp_path.rglob("*")) == [temporary]


def test_a_shortened_flag_does_not_put_the_demo_in_the_familys_folder(site):
    done = site.run("serve", "--dem", "--host", "127.0.0.1", "--port", site.port, "--no-browser")
    assert "unrecognized arguments: --dem" in done.stderr
