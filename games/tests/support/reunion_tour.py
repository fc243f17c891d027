"""The screens of an occasion and of several tables, as one of the tour's walks."""

import re


def reunion_screens(site, phone):
    """It leaves tables in play, so it comes after the walks that expect none."""
    page = phone.page
    page.goto(f"{site.url}/occasions/new")
    yield "new_occasion"
    page.get_by_label("Name", exact=True).fill("The Wolfeschlegelsteinhausen reunion")
    phone.press("Save the occasion")
    page.goto(f"{site.url}/tables/draw")
    phone.press("Everyone")
    page.get_by_label("Game", exact=True).select_option("spades")
    yield "draw"
    phone.press("Draw the tables")
    yield "draw_seats"
    phone.press(re.compile("^Start all"))
    page.goto(f"{site.url}/tables")
    yield "tables"
    page.goto(site.url + page.get_by_role("link", name="Rename").first.get_attribute("href"))
    yield "table_name"
    game = site.new_game(["Great-aunt Philippa", "Jo"], preset="points", length=1)
    site.type_rounds(game, (3, 8))
    for name, path in (("tv_all", "/tv"), ("home_reunion", "/"), ("occasions", "/occasions")):
        page.goto(site.url + path)
        yield name
    phone.press(re.compile("^The Wolfe"), "link")
    yield "occasion"
    phone.press("Change name or days", "link")
    page.get_by_text("Remove this occasion").click()
    yield "edit_occasion"
    phone.press("Remove it, and keep its games")
