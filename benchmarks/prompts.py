"""How soon the pad asks for the next score after a tap, on a slow phone."""

from collections.abc import Mapping

from playwright.sync_api import Page

from benchmarks.first_load import phone_page

SLOWDOWN = 4
#: A quick scorer's pace, which is just slower than a double tap.
MS_BETWEEN_SCORES = 800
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


def time_prompts(port: int, path: str, cookies: Mapping[str, str]) -> list[float]:
    """Over three rounds of six: by Save, by tapping the next name, and by number."""
    site = f"http://127.0.0.1:{port}"
    with phone_page(site, cookies) as page:
        page.goto(site + path)
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.evaluate(_TIMER)
        save = "#one-score [data-part=save]"
        _tap(page, "#score", save, *["[data-card=A]", save] * 5)
        _tap(page, "#score", save)
        for at, rank in enumerate("2345", start=3):
            _tap(page, f"[data-card='{rank}']", f"#one-score .name-tile:nth-child({at})")
        _tap(page, "[data-card='6']", save, "#score", "[data-way=points]")
        _tap(page, *(f"[data-score='{points}']" for points in (0, 7, 12, 23, 9, 31)))
        times: list[float] = page.evaluate("prompts")
    assert len(times) >= 3 * 6, "Some taps did not lead to the next player."
    return times


def _tap(page: Page, *targets: str) -> None:
    for target in targets:
        page.locator(target).tap()
        page.wait_for_timeout(MS_BETWEEN_SCORES)
