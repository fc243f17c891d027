"""Is this a meld, and if not, why not? What melds does this hand hold?"""

from collections.abc import Iterator
from itertools import pairwise

from games.rules.cards import SUIT_NAMES, Card, Cards
from games.rules.errors import Refusal
from games.rules.limits import MAX_HAND
from games.rules.pack import refuse_missing_suits
from games.rules.rummy.checks import refuse_hand, refuse_leftovers, refuse_long_hand
from games.rules.rummy.house import MIN_MELD, Deal, House
from games.rules.rummy.melds import HIGH_ACE, PLACES, Meld, lay_run, lay_set, lay_wilds
from games.rules.rummy.solver import Arrangement, arrange, arrange_with_discard
from games.rules.translation import Translated, gettext_noop, ngettext
from games.rules.translation import gettext as _
from games.rules.words import listed

_TOO_WILD = Translated(
    {
        "not_all": gettext_noop("a meld needs at least one card that isn't wild"),
        "half": gettext_noop("at most half of a meld may be wild"),
        "one": gettext_noop("a meld may hold only one wild"),
    }
)


def judge_meld(deal: Deal, cards: Cards) -> Meld | str:
    """The meld as it would be laid out, or the reason that it is none."""
    house = deal.house
    house.pack.refuse_strangers(cards)
    if len(cards) > MAX_HAND:
        message = _("A hand can hold at most {limit} cards.")
        raise Refusal("over_limit", message.format(limit=MAX_HAND))
    refuse_missing_suits(cards)
    house.pack.refuse_extra_copies(cards)
    if len(cards) < MIN_MELD:
        return _("a meld takes at least {fewest} cards").format(fewest=MIN_MELD)

    shape: Meld | str = ""
    too_wild = False
    for naturals, wilds in _readings(deal, cards):
        shape = _shape(house, naturals, wilds)
        if isinstance(shape, Meld):
            if len(wilds) <= house.most_wilds(len(naturals)):
                return shape
            too_wild = True
    return _TOO_WILD[house.wilds_per_meld] if too_wild else shape


def melds_to_lay_down(deal: Deal, cards: Cards, buys: int) -> Arrangement:
    """Where melds count until they are on the table, and so a hand may be smaller than the deal."""
    refuse_long_hand(deal, buys)
    if len(cards) > deal.hand_size(buys):
        refuse_hand(deal, cards, buys)
        return arrange_with_discard(deal, cards)
    refuse_leftovers(deal, cards, buys)
    return arrange(deal, cards)


def _readings(deal: Deal, cards: Cards) -> Iterator[tuple[list[Card], list[Card]]]:
    """Cards of the wild rank as themselves: all (a set of them), any one (in a run), or none."""
    either = [card for card in cards if card.rank == deal.wild]
    for themselves in (either, *([card] for card in either), []):
        wilds = [card for card in cards if deal.is_wild(card)]
        for card in themselves:
            wilds.remove(card)
        yield [card for card in cards if not deal.is_wild(card)] + themselves, wilds


def _shape(house: House, naturals: list[Card], wilds: list[Card]) -> Meld | str:
    size = len(naturals) + len(wilds)
    if len({card.rank for card in naturals}) <= 1:
        if size <= house.largest_set:
            return lay_set(naturals, wilds) if naturals else lay_wilds(house, wilds)
        if len(naturals) > 1 or size > house.longest_run:
            reason = _("a set holds at most {most} cards here, wilds included")
            return reason.format(most=house.largest_set)
    return _run(house, naturals, wilds) if naturals else lay_wilds(house, wilds)


def _run(house: House, naturals: list[Card], wilds: list[Card]) -> Meld | str:
    suits = [SUIT_NAMES[suit] for suit in dict.fromkeys(card.suit for card in naturals)]
    if len(suits) > 1:
        reason = _("a set is all one rank, and a run all one suit, but these are {suits}")
        return reason.format(suits=listed(suits))
    if len(set(naturals)) < len(naturals):
        return _("a run can't use the same card twice")
    if len(naturals) + len(wilds) > house.longest_run:
        return _("a run holds at most {most} cards").format(most=house.longest_run)

    low = sorted(naturals, key=lambda card: PLACES[card.rank])
    places = [PLACES[card.rank] for card in low]
    gaps = places[-1] - places[0] + 1 - len(places)
    if gaps <= len(wilds):
        return lay_run(house, low, wilds)
    if low[0].rank == "A":
        gaps_ace_high = HIGH_ACE - places[1] + 1 - len(places)
        if gaps_ace_high <= len(wilds):
            if house.ace_high:
                return lay_run(house, [*low[1:], low[0]], wilds)
            return _("aces are low in these rules, so an ace can't follow a king")
        gaps = min(gaps, gaps_ace_high) if house.ace_high else gaps
    widest = max(high - below for below, high in pairwise(places))
    if len(PLACES) - widest + 1 - len(places) <= len(wilds):
        return _("a run can't turn the corner from king through ace to two")
    return _short_run(gaps, len(wilds))


def _short_run(gaps: int, wilds: int) -> str:
    if not wilds:
        reason = ngettext(
            "the run is {gaps} card short, with no wild to fill in",
            "the run is {gaps} cards short, with no wild to fill in",
            gaps,
        )
    else:  # There are more gaps than wilds, and so at least two.
        reason = ngettext(
            "the run is {gaps} cards short, with only {wilds} wild to fill in",
            "the run is {gaps} cards short, with only {wilds} wilds to fill in",
            wilds,
        )
    return reason.format(gaps=gaps, wilds=wilds)
