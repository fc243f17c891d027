"""Oh Hell: a deal that shrinks and grows again, and a bonus for an exact bid."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Any

from games.rules.bids.outcomes import Bids, tricks_bid
from games.rules.bids.rules import BidsRules, all_hands
from games.rules.errors import Question, Refusal
from games.rules.family import Round
from games.rules.play import Play
from games.rules.translation import Translated, gettext_noop, ngettext
from games.rules.translation import gettext as _

TITLE = gettext_noop("Oh Hell")
DECK = 52
USUAL_DEAL = 10


def usual_deal(players: int) -> int:
    """It leaves a card to turn up for trumps."""
    return min(USUAL_DEAL, (DECK - 1) // max(players, 1))


@dataclass(frozen=True)
class OhHellRules(BidsRules):
    min_players = 3
    max_players = 7
    table_fields = ("most_cards",)
    field_names = Translated(
        {
            "most_cards": gettext_noop("the biggest deal"),
            "exact_bonus": gettext_noop("the bonus for an exact bid"),
            "missed_scores_nothing": gettext_noop("what a missed bid scores"),
            "hook": gettext_noop("whether bids may add up"),
        }
    )

    preset: str = "oh-hell"
    most_cards: int = USUAL_DEAL
    exact_bonus: int = 10
    missed_scores_nothing: bool = False
    #: Whether the dealer must keep the bids from adding up to the cards dealt.
    hook: bool = True

    @property
    def length(self) -> int:  # type: ignore[override]
        return 2 * self.most_cards - 1

    @property
    def title(self) -> str:
        return _(TITLE)

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    def describe(self, changed: Mapping[str, Any], usual: Mapping[str, Any]) -> list[str]:
        words = {
            "exact_bonus": _("{bonus} for an exact bid").format(bonus=self.exact_bonus),
            "missed_scores_nothing": _("a miss scores nothing"),
            "hook": _("bids may add up"),
        }
        return [words[key] for key in words if key in changed]

    def tricks_in(self, number: int) -> int:
        return abs(self.most_cards - number) + 1

    def round(self, number: int) -> Round:
        return Round(number, self.tricks_in(number))

    def headline(self, number: int) -> str:
        count = self.tricks_in(number)
        return ngettext("{count} card each", "{count} cards each", count).format(count=count)

    def headline_for(self, number: int, players: int) -> str:
        """A late joiner can make the table too big for its deal."""
        if players * self.tricks_in(number) > DECK:
            return _("{count} cards each: use two decks").format(count=self.tricks_in(number))
        return self.headline(number)

    def advice(self, players: int) -> str:
        message = _("Shuffle 1 deck with no jokers. The first deal is {count} each.")
        return message.format(count=self.most_cards)

    def refuse_table(self, players: int) -> None:
        super().refuse_table(players)
        if players * self.most_cards > DECK:
            message = _("One deck can't deal {count} cards to {players} players, only {most}.")
            most = DECK // players
            raise Refusal(
                "table_size", message.format(count=self.most_cards, players=players, most=most)
            )

    def question_change(
        self, number: int, was: Mapping[str, Play], plays: Mapping[str, Play], *, complete: bool
    ) -> list[Question]:
        questions = super().question_change(number, was, plays, complete=complete)
        bids, dealt = _bids(plays), self.tricks_in(number)
        if self.hook and complete and sum(bids.values()) == dealt and bids != _bids(was):
            message = _("The bids add up to the {dealt} dealt. The dealer must bid more or less.")
            answer = _("Let the bids add up")
            questions.insert(0, Question("bids_even", message.format(dealt=dealt), answer=answer))
        return questions

    def points(self, hand: Bids) -> int:
        if hand.bids == hand.tricks:
            return sum(hand.tricks) + self.exact_bonus
        return 0 if self.missed_scores_nothing else sum(hand.tricks)

    def counts(self, hand: Bids) -> Iterator[tuple[int, str]]:
        yield 0, "bids"
        if hand.bids == hand.tricks:
            yield 0, "bids_made"


def _bids(plays: Mapping[str, Play]) -> dict[str, int]:
    return {key: sum(map(tricks_bid, hand.bids)) for key, hand in all_hands(plays).items()}
