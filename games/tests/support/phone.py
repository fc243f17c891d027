"""One person's browser, driven as they would drive it."""

import re
import time
from contextlib import suppress
from urllib.parse import urljoin

from playwright.sync_api import Error, expect

#: Milliseconds between the halves of a double tap.
GAPS = (50, 200, 460, 600)
NOTHING_UNSENT = "() => !Object.keys(localStorage).some((key) => key.startsWith('letter:'))"


class Phone:
    def __init__(self, context):
        self.context, self.problems, self.taps = context, [], 0
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: self.problems.append(str(error.error)))
        context.on("console", self._note_csp_report)
        self.page = context.new_page()

    def _note_csp_report(self, message):
        if "Content Security Policy" in message.text:
            self.problems.append(message.text)

    @property
    def pad(self):
        return self.page.locator("#pad")

    def join(self, link, name=""):
        """Ends at the table, if there is one game in play."""
        page = self.page
        page.goto(link)
        if page.get_by_label("Your name").count():
            page.get_by_label("Your name").fill(name)
        self._go_on(page.locator("main button.primary"))
        if page.url.endswith("/me"):
            self.say_who(name)
        if page.locator(".in-play").count() == 1:
            page.goto(urljoin(page.url, page.locator(".in-play a").get_attribute("href")))
        return self

    def say_who(self, name):
        tile = self.page.locator("#who").get_by_role("button", name=name, exact=True)
        if not name:
            self._go_on(self.page.locator("#no-name"))
        elif tile.count():
            self._go_on(tile)
        else:
            if not self.page.get_by_label("Your name").is_visible():
                self.page.get_by_text("Someone else").click()
            self.page.get_by_label("Your name").fill(name)
            self._go_on(self.page.get_by_role("button", name="That's me"))

    def _go_on(self, button):
        """By keyboard, since a tap so soon after the last, on the same spot, is a double tap."""
        with self.page.expect_navigation():
            button.press("Enter")

    def invite_link(self, site, role="scorer"):
        self.page.goto(f"{site.url}/invite?role={role}")
        return self.page.locator("#link").input_value()

    def press(self, name, role="button"):
        """Within the open dialog, if there is one."""
        within = self.page.locator("body:not(:has(dialog[open]))").or_(
            self.page.locator("dialog[open]")
        )
        self._click(within.get_by_role(role, name=name, exact=isinstance(name, str)))

    def _click(self, target):
        """Before a page's scripts have run, a tap leads to the plain form."""
        target.wait_for()
        self.page.wait_for_load_state()
        target.click()
        self.has_arrived()

    def has_arrived(self):
        """A page asks if the site answers before it leaves, which Playwright does not wait for."""
        expect(self.page.locator("html.leaving")).to_have_count(0)
        self.page.wait_for_load_state()

    def double_tap(self, target, gap):
        """The page's clock shows exactly that gap, however busy this machine is."""
        target.hover()  # A trial click would count as the first tap.
        self.page.wait_for_load_state()
        expect(self.page.locator(".shield")).to_have_count(0)
        box, clock, began = target.bounding_box(), self.context.clock, time.time()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        clock.set_fixed_time(began)
        self.page.touchscreen.tap(*spot)
        time.sleep(gap / 1000)
        clock.set_fixed_time(began + gap / 1000)
        self.page.touchscreen.tap(*spot)
        # A busy page takes a tap late.
        self.has_arrived()
        self.page.wait_for_timeout(200)
        clock.set_system_time(time.time())

    def choose_game(self, title):
        """On New game. Its rules are left open."""
        page = self.page
        page.wait_for_load_state()
        page.get_by_text("All games…").click()
        page.locator("#all-games button").filter(
            has=page.get_by_text(title, exact=True)
        ).last.click()
        expect(page.locator("#chosen strong")).to_have_text(title)
        expect(page.locator("#all-games .menu")).to_be_hidden()
        self.open_rules()

    def open_rules(self):
        self.page.wait_for_load_state()
        if self.page.locator("#rules").get_attribute("open") is None:
            self.page.locator("#rules > summary").click()

    def add_players(self, *names):
        self.page.wait_for_load_state()
        if not self.page.get_by_label("Add a player").is_visible():
            self.page.get_by_text("+ Someone new").click()
        for name in names:
            self.page.get_by_label("Add a player").fill(name)
            self.page.keyboard.press("Enter")
            expect(
                self.page.locator(".seat", has_text=name).get_by_role("checkbox")
            ).to_be_checked()

    def open_pad(self):
        """With the table's main button."""
        self.taps += 1
        self._click(self.page.locator("#score"))
        expect(self.pad).to_be_visible()

    def open_row(self, name):
        self.taps += 1
        self._click(self.page.locator("a.seat-row", has_text=name))
        self.is_asked_about(name)

    def open_cell(self, number, name):
        self._click(self.page.locator(f'.sheet a[title^="{name}, round {number}:"]'))
        self.is_asked_about(name)

    def open_menu(self, item):
        self.press("Menu for this game", "link")
        self.press(re.compile(f"^{item}"), "link")

    def is_asked_about(self, name):
        expect(self.page.locator("#pad-question")).to_contain_text(name)
        expect(self.page.locator("#one-score")).to_be_visible()

    @property
    def main_button(self):
        return self.pad.locator("form:not([hidden]) [data-part=save]")

    def tile(self, name):
        return self.pad.locator("#one-score .name-tile", has_text=name)

    def tap(self, target):
        self.taps += 1
        is_selector = isinstance(target, str)
        (self.pad.locator(f"form:not([hidden]) {target}") if is_selector else target).click()

    def tap_cards(self, cards):
        for card in cards.split():
            self.tap(f'.key[data-card="{card}"]')

    def tap_number(self, points):
        self.tap(f'.key[data-score="{points}"]')

    def tap_digits(self, digits):
        for digit in str(digits):
            self.tap(f'.key[data-digit="{digit}"]')

    def tap_places(self, **rows):
        """Each row's names from the best down, as `front="Ann Ben"`."""
        for row, names in rows.items():
            for name in names.split():
                self.tap(self.pad.locator(f"[data-row={row}] .name-tile", has_text=name))

    def enter_by(self, way):
        self.tap(self.pad.locator(".segments").get_by_role("button", name=way, exact=True))

    def save(self):
        self.tap(self.main_button)

    def score(self, name, cards):
        """On an open pad: `cards` are the leftovers, or "out"."""
        self.is_asked_about(name)
        if cards == "out":
            expect(self.main_button).to_contain_text("Went out")
        else:
            self.tap_cards(cards)
        self.save()

    def sees(self, text):
        expect(self.page.locator("main")).to_contain_text(text, use_inner_text=True)

    def sees_round(self, number):
        expect(self.page.locator("#live .banner")).to_contain_text(re.compile(rf"Round {number}\b"))

    def sees_totals(self, totals):
        for name, total in totals.items():
            row = self.page.locator(".seat-row", has_text=name)
            expect(row.locator(".total")).to_have_text(str(total))

    def has_sent_all(self):
        self.page.wait_for_function(NOTHING_UNSENT)

    def put_away(self):
        """Chromium can hang for good when a page is closed in the middle of a navigation."""
        for page in self.context.pages:
            with suppress(Error):
                page.goto("about:blank")
        self.context.close()

    def fits_its_screen(self):
        width = self.page.viewport_size["width"]
        return self.page.evaluate("document.documentElement.scrollWidth") <= width
