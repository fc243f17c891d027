"""Ways to start a server with less than a process usually has. Each is a `command` for `Site`."""

import sys

import pytest

from games.tests.support.crowd import Visitor
from games.tests.support.site import Site

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's process limits")


def _after(preparation):
    return (sys.executable, "-c", f"{preparation}\nfrom scoreboard.cli import main\nmain()")


def capped(megabytes, cpu_seconds):
    """The cap is on memory that can be written to, since threads reserve far more than they use."""
    return _after(f"""
import resource
resource.setrlimit(resource.RLIMIT_DATA, ({megabytes} << 20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, ({cpu_seconds},) * 2)
""")


def capped_site(megabytes, cpu_seconds):
    """Fixtures for a module to name `site` and `phone`: one capped server, and an owner on it."""

    @pytest.fixture(scope="module")
    def site(tmp_path_factory):
        with Site(tmp_path_factory.mktemp("data"), command=capped(megabytes, cpu_seconds)) as site:
            yield site.start()

    @pytest.fixture(scope="module")
    def phone(site):
        return Visitor(site)

    return site, phone


#: Gives up every capability, so that a file's mode binds it even when the tests run as root.
UNPRIVILEGED = _after("""
import ctypes
version_3_of_this_process, none = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
assert ctypes.CDLL(None).capset(version_3_of_this_process, none) == 0
""")

#: Waits half a second for a locked database.
IMPATIENT = _after("""
from scoreboard import settings
settings.DATABASES["default"]["OPTIONS"]["timeout"] = 0.5
""")
