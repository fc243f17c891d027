"""The Referee's questions about rummy."""

from django.utils.translation import gettext_noop

from games.rules.cards import read_cards
from games.rules.play import Kind, Play
from games.rules.rummy.judge import judge_meld
from games.rules.rummy.melds import Meld, describe_meld
from games.rules.rummy.rules import RummyRules
from games.rules.words import counted, sentence
from games.web.families.parts import Part
from games.web.families.questions import Answer, Asked, RefereeQuestion, cards_picture


def arrangement_picture(rules: RummyRules, number: int, play: Play) -> Part:
    context = {"best": rules.arrangement(number, play), "wild": rules.round(number).wild}
    return Part("families/rummy/arrangement.html", context)


def _meld(rules: RummyRules, asked: Asked) -> Answer:
    cards, deal = read_cards(asked.texts[0]), rules.deal(asked.round_number)
    verdict = judge_meld(deal, cards)
    if isinstance(verdict, Meld):
        picture = Part("families/rummy/judged_meld.html", {"meld": verdict, "wild": deal.wild})
        return Answer(f"Yes, a {verdict.kind}", describe_meld(deal, verdict), picture, yes=True)
    return Answer("No", sentence(verdict) + ".", cards_picture(cards, deal.wild))


def _hand(rules: RummyRules, asked: Asked) -> Answer:
    number, play = asked.round_number, Play(Kind.HAND, read_cards(asked.texts[0]), buys=asked.buys)
    rules.refuse(number, play)
    best = rules.arrangement(number, play)
    goes_out = not best.leftovers
    verdict = counted(best.points, "point")
    if goes_out:
        verdict = "You can go out" if best.discard else "Everything melds"
    why = f"Discard the {best.discard.face}." if best.discard else ""
    if not rules.house.melds_in_hand:
        why = "Under these rules every card still in hand counts, melded or not."
    return Answer(verdict, why, arrangement_picture(rules, number, play), yes=goes_out)


QUESTIONS = {
    "meld": RefereeQuestion(
        gettext_noop("Is this a meld?"), gettext_noop("Enter three or more cards."), _meld
    ),
    "hand": RefereeQuestion(
        gettext_noop("What is my best hand?"),
        gettext_noop("Enter all {cards} cards. With one more, it names the best discard."),
        _hand,
        takes_buys=True,
    ),
}
