"""Whole games, from an empty site to the winner."""

from playwright.sync_api import expect

NAMES = ["Nana", "Ben", "Cleo", "Dev"]
# Leftovers in seat order, with the points worked out by hand beside them.
ROUNDS = [
    ("out", "K 5 2", "9 2 A", "Q J A"),  # 0 17 12 21
    ("4 9 2 K", "out", "9", "2"),  # 25 0 9 2
    ("Q 2", "out", "6", "K 6"),  # 12 0 6 16
    ("out", "8", "10 9", "3"),  # 0 8 19 3
    ("out", "4 2", "K", "out"),  # 0 6 10 0
    ("5", "J 3", "out", "A"),  # 5 13 0 1
    ("2", "out", "K K 4", "7"),  # 2 0 24 7
    ("out", "A", "3 3", "Q 8"),  # 0 1 6 18
    ("6", "4", "out", "9 9"),  # 6 4 0 18
    ("out", "7 2", "5", "K"),  # 0 9 5 10
    ("A 4", "3 4", "J", "out"),  # 5 7 10 0
]


def test_three_thirteen_from_two_phones(site, device):
    host = device(site.owner_link)
    host.add_players(*NAMES)
    host.sees("Shuffle 2 decks with no jokers.")
    host.press("Start the game")
    table = host.page.url
    dev = device(host.invite_link(site), "dev ")
    host.page.goto(table)
    assert dev.page.url == table

    for number, plays in enumerate(ROUNDS, start=1):
        for phone in (host, dev):
            phone.sees_round(number)
        if number == 1:
            refuse_four_cards_in_the_three_card_round(host)
        if number == 9:
            correct_round_three(dev)
            host.sees("Round 3, Ben: 2, was 0 (went out)")
        host.taps = dev.taps = 0

        host.open_row("Nana")
        host.score("Nana", plays[0])
        # Dev scores on another phone while Ben's cards are half tapped on this one.
        host.is_asked_about("Ben")
        first, *rest = plays[1].split()
        if first != "out":
            host.tap_cards(first)
        dev.press("Enter my score", "link")
        dev.score("Dev", plays[3])
        expect(dev.pad).to_be_hidden()
        expect(host.page.locator("#last-change")).to_contain_text(f"Round {number}, Dev")
        host.score("Ben", "out" if first == "out" else " ".join(rest))
        host.score("Cleo", plays[2])
        expect(host.pad).to_be_hidden()

        cards = sum(len(play.split()) for play in plays if play != "out")
        assert host.taps + dev.taps == cards + len(NAMES) + 1

    for phone in (host, dev):
        phone.sees("Nana and Ben share the win")
        phone.sees_totals({"Nana": 67, "Ben": 67, "Cleo": 95, "Dev": 96})
        expect(phone.page.locator(".place")).to_have_text(["1", "1", "3", "4"])
        assert phone.fits_its_screen()

    host.press("Rematch")
    dev.press("Go to the rematch", role="link")
    dev.sees("Ben deals 3")
    assert dev.page.url == host.page.url != table


def refuse_four_cards_in_the_three_card_round(phone):
    phone.open_row("Ben")
    phone.tap_cards("K 5 2 9")
    expect(phone.pad).to_contain_text("That is 4 cards, but this hand holds only 3.")
    expect(phone.pad.locator(".tray .card")).to_have_text(["K", "5", "2", "9"])
    for _ in range(4):
        phone.tap("[data-do=back]")
    phone.press("Close the pad")


def correct_round_three(phone):
    """It was Cleo who went out, and Ben and Nana had more than was entered."""
    phone.page.locator('.sheet a[title^="Cleo, round 3:"]').click()
    phone.press("Yes, score for others too")
    expect(phone.pad).to_contain_text("Fives are wild")
    phone.tap("[data-do=back]")
    phone.score("Cleo", "out")
    expect(phone.pad).to_be_hidden()
    phone.open_cell(3, "Nana")
    phone.score("Nana", "J A A")  # added to Q 2
    expect(phone.pad).to_be_hidden()
    phone.open_cell(3, "Ben")
    phone.tap_cards("2")
    phone.press("More")
    phone.press("Score for others too")
    phone.save()
    expect(phone.pad).to_be_hidden()


def test_wild_rummy_for_two(site, device):
    host = device(site.owner_link)
    host.choose_game("Wild Rummy")
    host.page.get_by_label("Cards dealt").fill("13")
    host.page.get_by_text("More rules").click()
    host.page.get_by_label("Last round").select_option("Twos wild")
    host.add_players("Ann", "Ben")
    host.press("Start the game")
    host.sees("Ann deals 13")

    host.open_row("Ann")
    expect(host.pad.locator('[data-card="A"]')).to_contain_text("wild · 25")
    host.score("Ann", "A 9 9 9")
    host.score("Ben", "out")
    host.sees("Twos are wild")
    host.open_row("Ann")
    host.score("Ann", "out")
    host.score("Ben", "out")
    expect(host.pad).to_contain_text("Ann already went out")
    host.score("Ben", "A 2")

    host.sees("Ben wins")
    host.sees_totals({"Ann": 52, "Ben": 26})
