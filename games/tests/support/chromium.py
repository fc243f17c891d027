"""Finding and starting the Chromium or Chrome that is on this machine."""

import os
import shutil
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Playwright

#: Not localhost, so that pages get no more from the browser than a phone on plain http does.
HOST = "scores.test"
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def find_chromium() -> str | None:
    found = [os.environ.get("CHROMIUM"), *map(shutil.which, _NAMES), *_PLACES]
    return next((path for path in found if path and Path(path).exists()), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(
        executable_path=find_chromium(), args=[rules, "--no-proxy-server", "--disable-quic", *flags]
    )
