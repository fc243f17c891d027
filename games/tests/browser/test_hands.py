"""Whole hands: in rummy, in Thirteen Cards, and before the Referee."""

from playwright.sync_api import expect

from games.tests.support.hands import HANDS


def test_a_whole_rummy_hand(site, device):
    game = site.new_game(["Ann", "Ben"], rounds=[{"cards": 7, "wild": "7"}] * 2)
    phone = device(site.owner_link)
    phone.open_row("Ann")
    phone.page.get_by_label("Whole hand").check()
    phone.tap_cards("4H 6H 7C 9S 9D 9C")
    expect(phone.pad).to_contain_text("1 more to go")
    phone.tap_cards("KD 2S")
    expect(phone.pad.locator(".meld")).to_have_count(2)
    expect(phone.pad.locator(".tray")).to_contain_text("as 5♥")
    expect(phone.pad.locator(".placed", has_text="discard")).to_contain_text("K♦")
    expect(phone.pad.locator(".sum")).to_have_text("2")
    phone.save()
    phone.sees_totals({"Ann": 2})
    phone.page.goto(f"{site.url}{game['url']}/rounds/1")
    phone.sees("as 5♥")


def test_a_thirteen_cards_round_from_four_devices(site, device):
    site.new_game(list(HANDS), preset="thirteen-cards-reports")
    link = site.run("invite").stdout.split()[-1]
    phones = {name: device(link, name) for name in HANDS}

    for name, phone in phones.items():
        phone.press("Enter my score")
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
        assert phone.taps == 14

    for phone in phones.values():
        phone.sees_totals({"Ann": 72, "Ben": 0, "Cleo": -30, "Dev": -42})
        phone.sees("Swept the table")
    dev = phones["Dev"]
    dev.page.get_by_text("Ben pays Ann 24").click()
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
    phone.open_row("Ann")
    phone.tap_cards("2S 3H 4H 5H 6S 7S 8S 9H 10C JC QC KC AC")
    phone.press("Declare the natural")
    expect(phone.pad).to_contain_text("13 from each player")
    phone.save()
    phone.score("Ben", "JS JH 2D 10S 10H 10D 3D 4D KS KH KD 5C 5D")
    phone.sees_totals({"Ann": 13, "Ben": -13})


def test_typing_net_points_works_out_the_last(site, device):
    site.new_game(["Ann", "Ben", "Cleo"], preset="thirteen-cards")
    phone = device(site.owner_link)
    phone.press("Type the points", role="link")
    for key in ("2", "Next player", "minus", "3"):
        phone.press(key)
    expect(phone.page.locator("#points").get_by_label("Cleo")).to_have_attribute("placeholder", "1")
    phone.press("Save the round")
    phone.sees_totals({"Ann": 2, "Ben": -3, "Cleo": 1})
    phone.press("End the game")
    phone.sees("Ann wins")


def test_the_referee_answers_under_the_games_round_and_rules(site, device):
    game = site.new_game(["Ann", "Ben", "Cleo"])
    site.type_rounds(game, (0, 1, 2))
    phone = device(site.owner_link)
    phone.press("Referee", role="link")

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
