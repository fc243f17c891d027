import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from games.tests.support.chromium import HOST, PHONE, find_chromium, launch
from games.tests.support.phone import Phone
from games.tests.support.site import Site

expect.set_options(timeout=15_000)


# Playwright runs an event loop, under which Django refuses to query; it must end with the module.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="module")
def browser(playwright):
    if find_chromium() is None:
        pytest.skip(
            "Browser tests need Chromium or Chrome: install one (on Debian or Ubuntu: "
            "sudo apt install chromium), or set CHROMIUM to its path."
        )
    return launch(playwright)


@pytest.fixture(scope="session")
def empty_folder(tmp_path_factory):
    """Making the tables and collecting the static files is most of a first start."""
    with Site(tmp_path_factory.mktemp("empty")) as site:
        return site.start().folder


@pytest.fixture
def site(browser, empty_folder, tmp_path):
    with Site(shutil.copytree(empty_folder, tmp_path / "data"), name=HOST) as site:
        yield site.start()


@pytest.fixture
def device(browser):
    """Makes a device, joined by `link` if given. A script error or CSP report fails the test."""
    phones = []

    def make(link=None, name="", screen=PHONE, **options):
        phones.append(Phone(browser.new_context(**screen, **options)))
        return phones[-1].join(link, name) if link else phones[-1]

    yield make
    for phone in phones:
        phone.put_away()
    assert [problem for phone in phones for problem in phone.problems] == []


@pytest.fixture
def at_table(site, device):
    """Starts a game, and gives it with a scorer's phone that has its table open."""

    def sit(players=("Ann", "Ben", "Cleo"), rules=None, **options):
        game = site.new_game(list(players), **(rules or {}))
        phone = device(site.owner_link, **options)
        phone.page.goto(site.url + game["url"])
        return game, phone

    return sit
