import pytest
from playwright.sync_api import expect

from games.tests.support.chromium import LAPTOP


@pytest.fixture
def at_table(site, device):
    def sit(players=("Ann", "Ben", "Cleo"), rules=None, **options):
        game = site.new_game(list(players), **(rules or {}))
        phone = device(site.owner_link, **options)
        phone.page.goto(site.url + game["url"])
        return game, phone

    return sit


def test_a_meld_among_the_leftovers_is_taken_out_with_one_tap(site, at_table):
    _, phone = at_table(rules={"rounds": [{"cards": 7, "wild": "7"}]})
    phone.open_row("Cleo")
    phone.tap_cards("9 9 7 K")
    expect(phone.pad.locator(".sum")).to_have_text("35")
    expect(phone.pad).to_contain_text("9, 9 and the wild 7 make a set.")
    expect(phone.pad.locator("[data-part=save]")).to_have_text("Keep 35 · next: Ann")
    phone.press("Take them out and save 25 points")
    phone.save()
    phone.sees_totals({"Cleo": 10})


def test_a_whole_round_by_keyboard(at_table):
    _, laptop = at_table(screen=LAPTOP)
    laptop.page.locator("a.seat-row").first.focus()
    laptop.page.keyboard.press("Enter")
    for name, typed in (("Ann", "k k 4"), ("Ben", "out"), ("Cleo", "queen of spades, 2h, ace")):
        laptop.is_asked_about(name)
        laptop.page.keyboard.type(typed + "\n")
    laptop.sees_round(2)
    laptop.sees_totals({"Ann": 24, "Ben": 0, "Cleo": 13})


def test_sums_minus_and_running_totals(site, at_table):
    game, phone = at_table(["Ann", "Ben"], {"preset": "points", "name": "Hearts"})
    site.type_rounds(game, (10, 0))
    phone.sees_round(2)
    phone.open_row("Ann")
    for name, keys, total in (("Ann", "5+7", "12"), ("Ben", "-26", "-26")):
        phone.is_asked_about(name)
        for key in keys:
            phone.tap(f'[data-digit="{key}"]')
        expect(phone.pad.locator(".sum")).to_have_text(total)
        phone.save()
    cells = phone.page.locator(".sheet td a")
    expect(cells).to_have_text(["10", "0", "12", "-26", "·", "·"], use_inner_text=True)
    phone.page.get_by_label("Running totals").check()
    site.type_rounds(game, (1, 1), first=3)
    running = ["10", "0", "22", "-26", "23", "-25", "·", "·"]
    expect(cells).to_have_text(running, use_inner_text=True)


def test_the_second_person_on_a_cell_sees_both_and_chooses(site, at_table):
    game, phone = at_table()
    phone.open_row("Ann")
    phone.tap_cards("K K 4")
    site.put(game, 1, 0, points=12)
    phone.save()
    expect(phone.pad).to_contain_text("Script changed Ann's round 1 to 12 first.")
    expect(phone.pad).to_contain_text("Keep theirs: 12")
    phone.press("Use mine: 24 (K K 4)")
    phone.sees_totals({"Ann": 24})


def test_a_double_tap_on_went_out_gives_one_zero(site, at_table):
    _, phone = at_table()
    phone.page.clock.install()
    phone.page.clock.pause_at("2100-01-01")
    phone.open_row("Ann")
    key = phone.pad.locator(".key[data-do=out]")
    key.click()
    phone.is_asked_about("Ben")
    expect(key).to_be_disabled()
    phone.page.clock.resume()
    expect(key).to_have_text("Also zero")
    key.click()
    phone.is_asked_about("Cleo")
    phone.press("Close the pad")
    phone.press("No, Ben did")
    expect(phone.page.locator(".this-round .pill")).to_have_text(["Also zero", "Went out"])


def test_too_many_copies_offers_another_deck(at_table):
    _, phone = at_table(["Ann", "Ben"])
    phone.open_row("Ann")
    phone.press("Suits")
    phone.tap_cards("9S 9S KH")
    phone.press("We are playing with 2 decks")
    phone.sees("Changed the rules: decks")
    phone.save()
    phone.sees_totals({"Ann": 28})


def test_buys_and_an_adjustment(site, at_table):
    game, phone = at_table(rules={"preset": "three-thirteen-fives", "buys": True})
    phone.open_row("Ann")
    phone.press("One more buy")
    phone.tap_cards("2 4 6 8 K")
    phone.press("More")
    phone.page.get_by_label("Adjust by").fill("-20")
    phone.page.get_by_label("Note").fill("perfect cut")
    phone.save()
    phone.sees_totals({"Ann": 10})
    saved = site.api("GET", f"games/{game['id']}")[1]["rounds"][0]["entries"][0]
    assert (saved["buys"], saved["note"], len(saved["cards"])) == (1, "perfect cut", 5)


def test_switches_set_their_fields_and_are_remembered(site, device):
    host = device(site.owner_link)
    host.open_rules()
    for switch in ("Aces high", "Faces 11·12·13", "Jokers in play", "14-card final round"):
        host.page.get_by_label(switch).check()
    host.add_players("Ann", "Ben", "Cleo")
    host.page.locator(".seat", has_text="Ann").click()
    host.page.locator(".seat", has_text="Ann").click()
    host.page.get_by_text("deals first").click()
    host.page.locator("[data-dealers]").get_by_label("Cleo").check()
    host.sees("Shuffle 2 decks with 4 jokers.")
    host.press("Start the game")
    host.sees("Cleo deals 3 cards each")

    [game] = site.api("GET", "games")[1]["items"]
    rules = game["rules"]
    assert [seat["name"] for seat in game["seats"]] == ["Ben", "Cleo", "Ann"]
    assert (rules["ace_high"], rules["jokers"], len(rules["rounds"])) == (True, 2, 12)
    assert [rules["values"][rank] for rank in "AJQK"] == [15, 11, 12, 13]
    host.page.goto(f"{site.url}/games/new")
    expect(host.page.get_by_label("Aces high")).to_be_checked()
    expect(host.page.locator(".seat-number")).to_have_text(["1", "2", "3"])


def test_a_player_who_was_just_added_is_in_sight(site, device):
    host = device(site.owner_link)
    host.add_players("Ann", "Ben")
    host.sees("Shuffle 1 deck")
    added, bar = (host.page.locator(each).last.bounding_box() for each in (".seat", ".start"))
    assert 0 < added["y"] + added["height"] <= bar["y"]
