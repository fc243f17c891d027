"""How soon the pad asks for the next score after a tap, on a slow phone."""

from collections.abc import Mapping
from typing import NamedTuple

from playwright.sync_api import CDPSession, Page

from benchmarks.first_load import phone_page

SLOWDOWN = 4
#: A quick scorer's pace, which is just slower than a double tap.
MS_BETWEEN_TAPS, MS_ON_THE_GLASS = 800, 80
# From the finger leaving the glass to the end of the frame that shows the new prompt.
_TIMER = """() => {
    window.prompts = [];
    let lifted;
    addEventListener("pointerup", ({ timeStamp }) => (lifted = timeStamp), true);
    new MutationObserver(() => requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => prompts.push(performance.now() - lifted);
        port2.postMessage(null);
    })).observe(document.getElementById("pad-question"), { childList: true });
}"""


class Prompts(NamedTuple):
    """Milliseconds."""

    on_opening: list[float]
    after_a_score: list[float]


def time_prompts(port: int, path: str, cookies: Mapping[str, str]) -> Prompts:
    """Over three rounds of six: by Save, by tapping the next name, and by number."""
    site, save = f"http://127.0.0.1:{port}", "#one-score [data-part=save]"
    by_save = [save, *["[data-card=A]", save] * 5]
    by_name = [save]
    for at in range(3, 7):
        by_name += [f"[data-card='{at}']", f"#one-score .name-tile:nth-child({at})"]
    by_name += ["[data-card='2']", save]
    by_number = ["[data-way=points]", *(f"[data-score='{n}']" for n in (0, 7, 12, 23, 9, 31))]

    times = Prompts([], [])
    with phone_page(site, cookies) as page:
        page.goto(site + path)
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.evaluate(_TIMER)
        for taps in (by_save, by_name, by_number):
            times.on_opening.extend(_tap(page, session, "#score"))
            for target in taps:
                times.after_a_score.extend(_tap(page, session, target))
    assert len(times.after_a_score) >= 3 * 5, "Some taps did not lead to the next player."
    return times


def _tap(page: Page, session: CDPSession, target: str) -> list[float]:
    """The time to the prompt that it led to, if it led to one."""
    box = page.locator(target).bounding_box()
    assert box, f"{target} is not showing."
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    page.wait_for_timeout(MS_ON_THE_GLASS)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_timeout(MS_BETWEEN_TAPS)
    return list(page.evaluate("prompts.splice(0)"))
