"""One deal of Thirteen Cards for four, as front / middle / back."""

from games.rules.cards import read_cards
from games.rules.play import Kind, Play
from games.rules.thirteen_cards.outcomes import Outcome

HANDS = {
    "Ann": "AS AH 2C / KS KH KD 3C 4C / QS QH QD QC 5C",  # a pair, trips, four of a kind
    "Ben": "JS JH 2D / 10S 10H 10D 3D 4D / 9S 9H 9D 9C 5D",  # the same, all lower
    "Cleo": "2H 3H 4H / 6S 6H 5H KC AC / 8S 8H 8D JD 10C",  # high card, a pair, trips
    "Dev": "7S 7H 7D / 2S 3S 4S 8C AD / 6D 6C 5S JC 7C",  # a foul: trips in front
}


def by_places(text):
    return Play(Kind.PLACES, outcome=Outcome.from_text(text))


def rows_of(name, swap=("", "")):
    return Play(Kind.ROWS, read_cards(HANDS[name].replace(*swap).replace("/", " ")))
