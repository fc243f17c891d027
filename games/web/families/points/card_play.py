"""How each preset's cards are dealt, played and counted. No field changes any of this."""

from collections.abc import Sequence
from typing import NamedTuple

from games.web.families.guide_blocks import Block, Fact, Grid


class CardPlay(NamedTuple):
    deal: Sequence[Block]
    play: Sequence[Block]
    scoring: Sequence[Block]


def _facts(*texts: str) -> list[Block]:
    return [Fact(text, brief=True) for text in texts]


ANY_GAME = CardPlay(
    (),
    (),
    _facts(
        "Play by the game's own rules, and type each player's points after every round. The "
        "scoreboard adds them up and questions none of them."
    ),
)

_HEARTS = CardPlay(
    _facts(
        "Deal out one deck, 13 cards each for four. For three, first take out the 2 of diamonds. "
        "For five, take out the 2 of clubs as well."
    ),
    _facts(
        "Whoever holds the lowest club leads it. Follow suit if you can. The highest card of the "
        "suit led takes the trick and leads next. Aces are high, and there are no trumps.",
        "Play no heart and no queen of spades to the first trick. Lead a heart only once one has "
        "been played, or when you hold nothing else.",
    ),
    _facts("Each heart that you take is 1 point, and the queen of spades is 13."),
)

_GIN_RUMMY = CardPlay(
    _facts("Two play, with one deck and 10 cards each. Turn up one card to begin the discards."),
    _facts(
        "Draw from the stock or take the top discard, then discard. Collect sets of three or four "
        "of a rank, and runs of three or more in a suit. Aces are low.",
        "Your other cards are deadwood: an ace counts 1, a face card 10, the rest their number. "
        "With 10 or less you may knock as you discard, and with none you have gin.",
        "Both then show their hands. Except against gin, the other player may add deadwood to the "
        "knocker's sets and runs. If the stock is down to two cards first, nobody scores.",
    ),
    [
        Grid(
            ("The hand", "Who scores", "Points"),
            [
                ("The knocker has less deadwood", "The knocker", "The difference"),
                ("Gin", "The knocker", "The other's deadwood, and 25"),
                ("The other has as little or less", "The other", "The difference, and 25"),
            ],
            wordy=True,
        ),
        Fact("Bonuses differ from table to table. Type the points as you count them."),
    ],
)

_RUMMY_500 = CardPlay(
    _facts(
        "Deal 7 cards each, or 13 for two players. Five or more need two decks. Turn up one card, "
        "and keep the discards spread so that all of them show."
    ),
    _facts(
        "Draw, lay down what you like, and discard. Lay down sets of three or four of a rank and "
        "runs of three or more in a suit, or add to anyone's, keeping the cards in front of you.",
        "You may draw from deep in the discards if you lay that card down at once and take all "
        "those above it.",
        "The round ends when someone has no cards left, or the stock is gone and the next player "
        "wants no discard.",
    ),
    [
        *_facts("Score the cards that you laid down, less those in your hand. It can be negative."),
        Grid(
            ("Card", "Points"),
            [
                ("2 to 10", "Its number"),
                ("J, Q, K", 10),
                ("Ace, or a joker if you use them", 15),
                ("Ace in a run with 2 and 3", 1),
            ],
        ),
    ],
)

_CANASTA = CardPlay(
    _facts(
        "Partners sit opposite. Shuffle two decks with four jokers, deal 11 cards each and turn "
        "one up. Jokers and twos are wild. Lay down a red three at once, and draw another card."
    ),
    [
        *_facts(
            "Draw, meld if you like, and discard. A meld is three or more of a rank, with at least "
            "two natural cards and at most three wild. Partners share melds. Seven cards make a "
            "canasta, and your side needs one to go out.",
            "In place of drawing, take all the discards if you meld the top card at once. That "
            "takes a natural pair from your hand until your side has melded, and while the pile "
            "holds a wild card. Nobody takes a pile with a wild card or a black three on top.",
        ),
        Grid(
            ("Your side's total", "Its first meld needs"),
            [("Below 0", 15), ("0 to 1,495", 50), ("1,500 to 2,995", 90), ("3,000 or more", 120)],
        ),
    ],
    [
        *_facts("A side scores its bonuses and melded cards, less the cards left in its hands."),
        Grid(
            ("For", "Points"),
            [
                ("Joker", 50),
                ("Ace, two", 20),
                ("8 to king", 10),
                ("4 to 7, black three", 5),
                ("A canasta with no wild card", 500),
                ("Any other canasta", 300),
                ("Going out", 100),
                ("Going out with a whole hand at once", 200),
                ("A red three", 100),
                ("All four red threes", 800),
            ],
        ),
        *_facts("Red threes count against a side that has not melded."),
    ],
)

_EUCHRE = CardPlay(
    _facts("Partners sit opposite. Use the 24 cards from 9 to ace, deal 5 each and turn one up."),
    _facts(
        "From the dealer's left, each may make that card's suit trumps; the dealer then takes the "
        "card and discards one. If all pass, each may name another suit. Whoever chooses may play "
        "alone, without their partner.",
        "The highest trump is its jack. Next comes the other jack of that colour, which counts as "
        "a trump, and then A, K, Q, 10, 9.",
        "The player on the dealer's left leads. Follow suit if you can. The highest trump takes "
        "the trick, or else the highest card of the suit led.",
    ),
    [
        Grid(
            ("The side that chose trumps takes", "Points"),
            [
                ("3 or 4 tricks", 1),
                ("All 5", 2),
                ("All 5, playing alone", 4),
                ("Fewer than 3", "2 to the other side"),
            ],
        )
    ],
)

#: By preset.
CARD_PLAY = {
    "hearts": _HEARTS,
    "gin-rummy": _GIN_RUMMY,
    "rummy-500": _RUMMY_500,
    "canasta": _CANASTA,
    "euchre": _EUCHRE,
}
