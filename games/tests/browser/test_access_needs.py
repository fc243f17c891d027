"""A keyboard alone, a screen reader, less motion, and no JavaScript."""

from playwright.sync_api import expect

from games.tests.support.chromium import LAPTOP

FOCUSED_WORDS = """() => {
    const { ariaLabel, labels, innerText } = document.activeElement;
    return ariaLabel ?? labels?.[0]?.innerText ?? innerText;
}"""
MOVING = """() => [...document.querySelectorAll("*")].filter((each) => {
    const { transitionDuration, animationName } = getComputedStyle(each);
    return parseFloat(transitionDuration) > 0 || animationName !== "none";
}).length"""


def tab_to(page, words):
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement !== document.body") and (
            words in page.evaluate(FOCUSED_WORDS)
        ):
            assert page.evaluate("getComputedStyle(document.activeElement).outlineStyle") != "none"
            return
    raise AssertionError(f"Tab never reaches “{words}”.")


def test_from_an_empty_site_to_a_correction_by_keyboard_alone(site, device):
    laptop = device(screen=LAPTOP)
    page = laptop.page

    def follow(words):
        tab_to(page, words)
        with page.expect_navigation():
            page.keyboard.press("Enter")

    page.goto(site.owner_link)
    follow("Set up the first game")
    tab_to(page, "Add a player")
    for name in ("Ann", "Ben"):
        page.keyboard.type(f"{name}\n")
        expect(page.locator(".seat", has_text=name)).to_be_visible()
    follow("Start the game")
    tab_to(page, "Ann")
    page.keyboard.press("Enter")
    for name, typed in (("Ann", "k k 4"), ("Ben", "out")):
        laptop.is_asked_about(name)
        page.keyboard.type(typed + "\n")
    laptop.sees_round(2)
    expect(page.locator("#score")).to_be_focused()

    tab_to(page, "Ann, round 1")
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    expect(page.get_by_label("Ann, round 1")).to_be_focused()
    follow("Undo")
    laptop.sees("to score")


def test_a_change_from_elsewhere_is_announced_politely_and_keeps_the_focus(site, device):
    game = site.new_game(["Ann", "Ben"])
    site.type_rounds(game, (0, 12))
    laptop = device(site.owner_link, screen=LAPTOP)
    announcer = laptop.page.locator("#announcer[aria-live=polite]")
    for number, words in enumerate(("Ben, round 1", "Undo", "Running totals", "3s"), start=2):
        tab_to(laptop.page, words)
        site.type_rounds(game, (0, 7), first=number)
        expect(announcer).to_contain_text(f"Round {number}, Ann: 0; Ben: 7")
        assert laptop.page.evaluate(FOCUSED_WORDS).startswith(words)
    expect(announcer).to_contain_text("Eights are wild")


def test_nothing_moves_for_those_who_ask(site, device):
    page = device(site.owner_link).page
    assert page.evaluate(MOVING) > 0
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(MOVING) == 0


def test_a_game_is_started_and_scored_without_javascript(site, device):
    phone = device(site.owner_link, java_script_enabled=False)
    for name in ("Ann", "Ben"):
        phone.page.get_by_label("Add a player").fill(name)
        phone.press("Add")
    phone.press("Start the game")
    phone.page.locator("a.seat-row", has_text="Ben").click()
    phone.page.get_by_label("Cards, like").fill("9 k")
    phone.press("Save")
    phone.sees("Is a card missing?")
    phone.page.get_by_role("button", name="anyway").click()
    phone.sees_totals({"Ben": 19})
