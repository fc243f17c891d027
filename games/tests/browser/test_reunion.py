import datetime
import re

from playwright.sync_api import expect

FOURTEEN = [
    *("Ruth", "Walt", "Mia", "Dan", "Carol", "Lin", "Ida"),
    *("Kai", "Jo", "Pablo", "Nana", "Theo", "Zoë", "Bartholomew"),
]
TABLES = ("Kitchen", "Porch", "Study")
TV = {"viewport": {"width": 1920, "height": 1080}}


def drawn(phone):
    """Each table's names, in seat order."""
    expect(phone.page.locator(".drawn")).to_have_count(3)
    return [each.locator("li bdi").all_inner_texts() for each in phone.page.locator(".drawn").all()]


def neighbours(tables):
    return {frozenset((names[at - 1], name)) for names in tables for at, name in enumerate(names)}


def games_at(site, tables):
    """The newest game of each."""
    games = site.api("GET", "games")[1]["items"]
    whole = [site.api("GET", f"games/{game['id']}")[1] for game in games]
    return [
        next(game for game in whole if [seat["name"] for seat in game["seats"]] == names)
        for names in tables
    ]


def finish(site, game):
    """In seat order, since the lowest total wins."""
    site.type_rounds(game, *[range(0, 5 * len(game["seats"]), 5)] * 11)


def test_a_reunion_of_fourteen_at_three_tables(site, device):
    host = device(site.owner_link, "Ruth")
    host.page.goto(f"{site.url}/occasions/new")
    host.page.get_by_label("Name", exact=True).fill("The reunion")
    host.page.get_by_label("Last day").fill(_a_day_after(host.page.get_by_label("First day")))
    host.press("Save the occasion")
    host.press("More", "link")
    host.press(re.compile("^Several tables"), "link")
    host.page.get_by_label("Their names, one to a line").fill("\n".join(FOURTEEN))
    host.press("Draw the tables")
    first = drawn(host)
    assert [len(names) for names in first] == [5, 5, 4]
    for number, name in enumerate(TABLES, start=1):
        host.page.get_by_label(f"Name of table {number}").fill(name)
    host.press("Start all 3 tables")
    host.sees_round(1)
    games = games_at(site, first)
    assert host.page.url == site.url + games[_table_of("Ruth", first)]["url"]

    link = host.invite_link(site)
    guest = device(link, first[1][0])
    assert guest.page.url == site.url + games[1]["url"]
    wall, corner = device(link, screen=TV), device(link, screen=TV)
    wall.page.goto(f"{site.url}/tv")
    corner.page.goto(f"{site.url}/tv?game={games[0]['id']}")
    expect(wall.page.locator(".tv-tables h2")).to_have_text(list(TABLES))

    finish(site, games[0])
    for tv in (wall, corner):
        tv.sees(f"{first[0][0]} wins")
    finish(site, games[1])
    finish(site, games[2])
    expect(wall.page.locator(".tv-standings li")).to_have_count(14)
    expect(wall.page.locator(".tv-standings .first bdi")).to_have_count(3)
    assert wall.page.evaluate("document.documentElement.scrollHeight") <= 1080
    corner.sees(f"{first[0][0]} wins")

    host.page.goto(site.url)
    host.press(re.compile("^Tonight's tables"), "link")
    host.press("Draw new tables", "link")
    host.sees("14 here")
    host.press("Draw the tables")
    second = drawn(host)
    assert not neighbours(first) & neighbours(second)
    host.press("Start all 3 tables")
    host.sees_round(1)
    corner.sees(f"{second[0][0]} deals 3")
    games = games_at(site, second)
    guest.press("Play", "link")
    guest.press("Go to your table", "link")
    expect(guest.page).to_have_url(site.url + games[_table_of(first[1][0], second)]["url"])

    for game in games:
        finish(site, game)
    guest.page.goto(site.url)
    guest.press(re.compile("^The reunion"), "link")
    for name in FOURTEEN:
        row = guest.page.locator(".placings li").filter(
            has=guest.page.get_by_text(name, exact=True)
        )
        expect(row.locator("small")).to_have_text(f"{_place(name, first)}, {_place(name, second)}")


def _table_of(name, tables):
    return next(at for at, names in enumerate(tables) if name in names)


def _place(name, tables):
    names = tables[_table_of(name, tables)]
    return f"{('1st', '2nd', '3rd', '4th', '5th')[names.index(name)]} of {len(names)}"


def _a_day_after(field):
    return str(datetime.date.fromisoformat(field.input_value()) + datetime.timedelta(days=1))
