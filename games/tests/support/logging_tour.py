"""The tour's walk through Log a result, and through naming a winner."""


def logging_a_result(site, phone):
    """Yields each screen's name while it is showing, and leaves the history as it was."""
    page = phone.page
    page.goto(f"{site.url}/games/log")
    yield "log-result"
    page.get_by_text("All games…").click()
    yield "log-all-games"
    phone.press("+ Another game", "radio")
    page.get_by_label("Name of the game").fill("Ticket to Ride")
    phone.press("Highest total wins", "radio")
    phone.press("Earlier", "radio")
    page.get_by_label("Date", exact=True).fill("24 Dec 2019")
    for at, total in enumerate(("104", "87")):
        page.get_by_role("spinbutton").nth(at).fill(total)
    page.locator("[name=won]").nth(1).check()
    page.get_by_label("In teams").check()
    yield "log-in-teams"
    page.get_by_label("In teams").uncheck()
    phone.press("Log the result")
    yield "log-who-won"
    page.locator("[name=keep_winners]").press("Enter")
    page.locator("#live").wait_for()
    yield "logged-result"
    page.goto(f"{page.url}/take-back")
    yield "take-back"
    page.get_by_role("button", name="Take it back").press("Enter")
    page.locator("#log").wait_for()


def naming_a_winner(site, phone):
    game = site.new_game(["Ann", "Ben", "Great-aunt Philippa"], preset="hearts")
    site.type_rounds(game, (13, 9, 4))
    phone.page.goto(f"{site.url}{game['url']}/manage/end")
    yield "end-with-a-winner"
    phone.page.get_by_role("button", name="End after round 1").press("Enter")
    phone.page.locator("#live").wait_for()
    phone.page.goto(f"{site.url}{game['url']}/manage/winner")
    yield "name-the-winner"
