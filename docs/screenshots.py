"""Takes the README's pictures from `serve --demo`: python -m docs.screenshots"""

import io
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Page, sync_playwright

from benchmarks.commands import MANAGE
from games.tests.support.chromium import PHONE, launch

PICTURE = Path(__file__).with_name("screens.png")
SCALE, GAP, CORNER = 1.5, 36, 36


def screens(page: Page, owner_link: str) -> Iterator[bytes]:
    page.goto(owner_link)
    page.locator("main button.primary").click()
    page.locator("#no-name").click()
    page.wait_for_url("**/games/*")
    yield page.screenshot()

    page.locator("#score").click()
    for card in ("K", "K", "4"):
        page.locator(f".key[data-card='{card}']").click()
    yield page.screenshot()

    page.get_by_label("Close the pad").click()
    page.get_by_role("link", name="History").click()
    page.wait_for_url("**/history")
    page.locator("a.game:has(.won)", has_text="3-13").first.click()
    page.wait_for_url("**/games/*")
    yield page.screenshot()

    page.get_by_role("link", name="Stats").click()
    page.wait_for_url("**/stats")
    yield page.screenshot()


def side_by_side(shots: list[bytes]) -> Image.Image:
    phones = [Image.open(io.BytesIO(shot)) for shot in shots]
    width, height = phones[0].size
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width, height), CORNER, fill=255)
    picture = Image.new("RGB", (len(phones) * (width + GAP) + GAP, height + 2 * GAP), "#d9d3c7")
    for at, phone in enumerate(phones):
        picture.paste(phone, (GAP + at * (width + GAP), GAP), corners)
    return picture


def main() -> None:
    command = [*MANAGE, "serve", "--demo", "--no-browser", "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            links = (re.search(r"owner.*?(http\S+)", line) for line in server.stdout or ())
            owner_link = next(filter(None, links))[1]
            with sync_playwright() as playwright:
                page = launch(playwright).new_page(**PHONE, device_scale_factor=SCALE)
                shots = list(screens(page, owner_link))
        finally:
            server.terminate()
    side_by_side(shots).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
