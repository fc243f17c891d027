import pytest

from games.tests.support.databases import POSTGRES
from games.tests.support.site import Site

# These are about the database file.
collect_ignore_glob = ["backups", "install/test_formats.py"] if POSTGRES else []


@pytest.fixture
def site(tmp_path):
    """Not yet started."""
    with Site(tmp_path / "data") as site:
        yield site
