"""Whole hands: in rummy, in Thirteen Cards, and before the Referee."""

from playwright.sync_api import expect

from games.tests.support.hands import HANDS


def test_a_whole_rummy_hand(site, device):
    game = site.new_game(["Ann", "Ben"], rounds=[{"cards": 7, "wild": "7"}] * 2)
    phone = device(site.owner_link)
    phone.open_row("Ann")
    phone.enter_by("Whole hand")
    phone.tap_cards("4H 6H 7C 9S 9D 9C")
    expect(phone.pad).to_contain_text("1 more card to go")
    phone.tap_cards("KD 2S")
    expect(phone.pad.locator(".meld")).to_have_count(2)
    expect(phone.pad.locator(".tray")).to_contain_text("as 5♥")
    expect(phone.pad.locator(".placed", has_text="discard")).to_contain_text("K♦")
    expect(phone.pad.locator(".sum")).to_have_text("2")
    phone.save()
    phone.sees_totals({"Ann": 2})
    phone.has_sent_all()
    phone.page.goto(f"{site.url}{game['url']}/rounds/1")
    phone.sees("as 5♥")


def test_a_thirteen_cards_round_from_four_devices(site, device):
    site.new_game(list(HANDS), preset="thirteen-cards-reports")
    link = site.run("invite").stdout.split()[-1]
    phones = {name: device(link, name) for name in HANDS}

    for name, phone in phones.items():
        phone.open_pad()
        phone.enter_by("Cards")
        phone.taps = 0
        if name == "Dev":
            expect(phone.pad.locator(".key[data-card]")).to_have_count(13)
        phone.tap_cards(HANDS[name].replace("/", " "))
        if name == "Ann":
            expect(phone.pad).to_contain_text("a pair of aces")
            expect(phone.pad).to_contain_text("four queens")
        if name == "Dev":
            expect(phone.pad).to_contain_text("That is a foul")
            assert "queen" not in phone.page.locator("#live").inner_html()
        phone.save()
        expect(phone.pad).to_be_hidden()
        phone.has_sent_all()
        assert phone.taps == 14

    for phone in phones.values():
        phone.sees_totals({"Ann": 72, "Ben": 0, "Cleo": -30, "Dev": -42})
        expect(phone.page.locator("#showdown")).to_contain_text("Swept the table")
        phone.press("Back to the table")
    dev = phones["Dev"]
    dev.page.locator("#sheet").get_by_text("Ben pays Ann 24").click()
    dev.sees("four queens beats four nines, with a bonus")

    # Dev had in fact set the sevens at the back, which wins 4 from Cleo.
    dev.open_cell(1, "Dev")
    dev.tap_cards("7S 7H 7D 6D 5S JC")
    dev.tap_cards("6D 5S JC 7S 7H 7D")
    dev.save()
    phones["Ann"].sees("Round 1, Dev")
    phones["Ann"].sees_totals({"Ann": 72, "Ben": 0, "Cleo": -40, "Dev": -32})


def test_a_natural_is_pointed_out_and_declared(site, device):
    site.new_game(["Ann", "Ben"], preset="thirteen-cards-reports")
    phone = device(site.owner_link)
    phone.open_pad()
    phone.enter_by("Cards")
    phone.tap_cards("2S 3H 4H 5H 6S 7S 8S 9H 10C JC QC KC AC")
    expect(phone.main_button).to_have_text("Set as rows and give up the dragon")
    phone.press("Declare the natural")
    phone.score("Ben", "JS JH 2D 10S 10H 10D 3D 4D KS KH KD 5C 5D")
    phone.sees_totals({"Ann": 13, "Ben": -13})


def test_rows_swap_in_one_tap_and_the_last_showdown_is_shown(site, at_table):
    game, phone = at_table(["Ann", "Ben"], {"preset": "thirteen-cards", "length": 1})
    phone.open_pad()
    phone.enter_by("Cards")
    front, middle, back = HANDS["Ann"].split("/")
    phone.tap_cards(front + back + " " + middle)
    expect(phone.pad).to_contain_text("That is a foul")
    phone.press("Swap the middle and the back")
    phone.save()

    # Ann's hand is in and hidden, so neither clearing it nor a new one goes unasked.
    phone.has_sent_all()
    phone.tap(phone.tile("Ann"))
    phone.press("More")
    phone.press("Clear this score")
    expect(phone.pad.locator(".notice")).to_contain_text("Ann")
    assert site.entries(game, 1, "kind") == ["hidden", None]
    phone.press("Close the pad")
    phone.press("Discard")

    phone.open_pad()
    phone.score("Ben", HANDS["Ben"].replace("/", " "))
    expect(phone.page.locator("#showdown")).to_contain_text("Ben pays Ann 1")
    phone.press("Back to the table")
    phone.sees("Ann wins")
    phone.sees("Round 1 showdown")


def test_places_with_a_tie_a_bonus_a_foul_and_a_natural(site, at_table):
    game, phone = at_table(list(HANDS), {"preset": "thirteen-cards-reports"})

    def answer(*choices):
        for choice in choices:
            phone.page.locator("#choose").get_by_role("button", name=choice, exact=True).click()

    phone.open_pad()
    phone.press("A foul")
    answer("Dev")
    phone.press("A natural")
    answer("Cleo", "Dragon")
    phone.tap_places(front="Ann")
    phone.tap("[data-row=front] [data-do=tie]")
    phone.tap_places(front="Ben", middle="Ben", back="Ben")
    phone.tap("[data-row=back] [data-do=bonus]")
    answer("Ben", "Four of a kind")
    phone.save()
    # All pay the dragon 13. Ann pays Ben 0 + 1 + 4; Dev, swept, pays Ann 3 and Ben 6, doubled.
    phone.sees_totals({"Ann": -12, "Ben": 4, "Cleo": 39, "Dev": -31})

    phone.page.locator('.sheet a[title^="Ann, round 1:"]').click()
    places = phone.pad.locator("[data-row=front] .name-tile b")
    expect(places).to_have_text(["1st", "1st", "Dragon", "foul"])
    phone.tap_places(middle="Ben Ann")
    phone.save()
    phone.has_sent_all()
    assert site.totals(game) == [-10, 2, 39, -31]


def test_typing_net_points_works_out_the_last(site, device):
    site.new_game(["Ann", "Ben", "Cleo"], preset="thirteen-cards")
    phone = device(site.owner_link)
    phone.open_pad()
    phone.enter_by("Points")
    for key in ("2", "Next player", "minus", "3"):
        phone.press(key)
    expect(phone.pad.get_by_label("Cleo")).to_have_attribute("placeholder", "1")
    phone.press("Save the round")
    phone.sees_totals({"Ann": 2, "Ben": -3, "Cleo": 1})
    phone.press("End the game after round 1")
    phone.sees("Ann wins")


def test_the_referee_answers_under_the_games_round_and_rules(site, device):
    game = site.new_game(["Ann", "Ben", "Cleo"])
    site.type_rounds(game, (0, 1, 2))
    phone = device(site.owner_link)
    phone.open_menu("Referee")

    def ask(question, cards):
        phone.press(question, role="link")
        for card in cards.split():
            phone.page.locator(f'[data-card="{card}"]').click()

    ask("Is this a meld?", "6H 7H 7H 8H")
    phone.sees("A run can't use the same card twice.")
    ask("What is my best hand?", "4C 9S 9D 9H KD")
    phone.sees("You can go out Discard the K♦.")
    ask("Which row wins?", "AS 2H 3D 4C 5S 9D 10H JC QS KD")
    phone.sees("Row 1 wins")
    ask("Is this a natural?", "9S 9H 9D 9C 2S 4H 6D 8C 10S QH KD AC 3S")
    phone.sees("Yes, four of a kind")
