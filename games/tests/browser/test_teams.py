"""Making teams on a phone."""

from playwright.sync_api import expect


def test_teams_follow_the_game_and_the_seats_and_can_be_changed(site, device):
    site.new_game(["Ida", "Jo", "Kai", "Lu", "Mo", "Nan"])
    phone = device(site.owner_link)
    page = phone.page
    page.goto(f"{site.url}/games/new")
    line = page.locator("#teams-line")
    expect(page.locator("#teams")).to_be_hidden()
    phone.choose_game("Spades")
    expect(line).to_have_text("Ida & Kai & Mo against Jo & Lu & Nan")
    page.get_by_label("In pairs").check()
    expect(line).to_have_text("Ida & Lu · Jo & Mo · Kai & Nan")
    for name in ("Mo", "Nan"):
        page.locator(".seat", has_text=name).tap()
    expect(line).to_have_text("Ida & Kai against Jo & Lu")
    page.get_by_text("Change partners").tap()
    page.get_by_role("combobox", name="Jo").select_option("1")
    page.get_by_role("combobox", name="Kai").select_option("2")
    expect(line).to_have_text("Ida & Jo against Kai & Lu")
    phone.press("Start the game")
    phone.sees_round(1)
    seats = site.api("GET", "games")[1]["items"][0]["seats"]
    assert [seat["players"] for seat in seats] == [["Ida", "Jo"], ["Kai", "Lu"]]
