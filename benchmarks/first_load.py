"""Every byte that Chromium fetches for a scorer's table, with nothing in its cache."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from playwright.sync_api import Page, sync_playwright

from games.tests.support.chromium import PHONE, find_chromium, launch


class Load(NamedTuple):
    #: On the wire: compressed, headers included.
    bytes_by_url: dict[str, int]
    outside: list[str]


@contextmanager
def phone_page(site: str, cookies: Mapping[str, str]) -> Iterator[Page]:
    if find_chromium() is None:
        sys.exit("This needs Chromium or Chrome: install one, or set CHROMIUM to its path.")
    with sync_playwright() as playwright:
        context = launch(playwright).new_context(**PHONE)
        context.add_cookies([{"name": k, "value": v, "url": site} for k, v in cookies.items()])
        yield context.new_page()


def first_load(port: int, path: str, cookies: Mapping[str, str]) -> Load:
    """Up to the open pad, so that anything fetched late is counted too."""
    site = f"http://127.0.0.1:{port}"
    urls: dict[str, str] = {}
    sizes: dict[str, int] = {}

    def asked(event: dict[str, Any]) -> None:
        urls[event["requestId"]] = event["request"]["url"]

    def arrived(event: dict[str, Any]) -> None:
        url = urls[event["requestId"]]
        sizes[url] = sizes.get(url, 0) + int(event["encodedDataLength"])

    with phone_page(site, cookies) as page:
        network = page.context.new_cdp_session(page)
        network.on("Network.requestWillBeSent", asked)
        network.on("Network.loadingFinished", arrived)
        network.send("Network.enable")
        page.goto(site + path)
        page.locator("#score").click()
        page.locator("#pad").wait_for()
        # A browser with no window does not fetch the icon by itself.
        if not any("/icon." in url for url in urls.values()):
            page.evaluate(
                "fetch(document.querySelector('link[rel=icon]').href).then(r => r.text())"
            )
        page.wait_for_timeout(1000)
    return Load(sizes, [url for url in urls.values() if not url.startswith((f"{site}/", "data:"))])
