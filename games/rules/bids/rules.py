"""What Spades and Oh Hell have in common."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType

from games.rules.bids.outcomes import BLIND, Bid, Bids, tricks_bid
from games.rules.errors import Question, Refusal
from games.rules.family import Count, Rounds, Rules, played_only
from games.rules.play import Kind, Play
from games.rules.translation import gettext as _
from games.rules.translation import ngettext
from games.rules.words import listed


class BidsRules(Rules):
    family = "bids"
    outcomes = MappingProxyType({Kind.BIDS: Bids})

    @property
    def high_wins(self) -> bool:
        return True

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return (Kind.BIDS, Kind.POINTS, Kind.SAT_OUT)

    @property
    def has_nils(self) -> bool:
        return False

    @abstractmethod
    def tricks_in(self, number: int) -> int: ...

    @abstractmethod
    def points(self, hand: Bids) -> int:
        """Once its tricks are in."""

    @abstractmethod
    def counts(self, hand: Bids) -> Iterable[tuple[int, str]]:
        """What the stats count of it, as (which player, name of the count)."""

    def bid_name(self, bid: Bid) -> str:
        return str(bid)

    def refuse_unscorable(self, play: Play) -> None:
        super().refuse_unscorable(play)
        hand = play.outcome_as(Bids)
        if hand and BLIND in hand.bids and not self.has_nils:
            raise Refusal("bad_bids", _("{game} has no blind nil.").format(game=self.title))

    def refuse(self, number: int, play: Play) -> None:
        super().refuse(number, play)
        hand, most = play.outcome_as(Bids), self.tricks_in(number)
        if hand and (taken := sum(hand.tricks)) > most:
            message = _("That is {count} tricks, and this round has only {most}.")
            raise Refusal("too_many_tricks", message.format(count=taken, most=most))
        if hand and (bid := sum(map(tricks_bid, hand.bids))) > most:
            message = _("That is a bid of {count}, and the most in this round is {most}.")
            raise Refusal("bid_too_high", message.format(count=bid, most=most))

    def refuse_for_seat(self, play: Play, players: Sequence[str]) -> None:
        hand = play.outcome_as(Bids)
        if hand and len(hand.bids) != len(players):
            message = ngettext(
                "Give one bid for {names}, not {count}.",
                "Give one bid each for {names}, not {count} in all.",
                len(players),
            )
            raise Refusal("bad_bids", message.format(names=listed(players), count=len(hand.bids)))

    def question_change(
        self, number: int, was: Mapping[str, Play], plays: Mapping[str, Play], *, complete: bool
    ) -> list[Question]:
        hands = all_hands(plays) if complete else {}
        if not hands or not all(hand.tricks for hand in hands.values()):
            return []
        taken, dealt = sum(sum(hand.tricks) for hand in hands.values()), self.tricks_in(number)
        if taken == dealt or hands == all_hands(was):
            return []
        message = _("The tricks add up to {taken}, and this round has {dealt}.")
        return [Question("trick_sum", message.format(taken=taken, dealt=dealt))]

    def agree(self, one: Play, other: Play) -> bool:
        return one.outcome == other.outcome

    def is_unfinished(self, play: Play) -> bool:
        hand = play.outcome_as(Bids)
        return bool(hand and not hand.tricks)

    def continues(self, earlier: Play, later: Play) -> bool:
        before, after = earlier.outcome_as(Bids), later.outcome_as(Bids)
        keeps_the_rest = earlier.adjust in (0, later.adjust) and earlier.note in later.note
        return (
            bool(after and after.tricks and before == replace(after, tricks=())) and keeps_the_rest
        )

    def score(
        self, number: int, plays: Mapping[str, Play], *, complete: bool
    ) -> dict[str, int | None]:
        waiting = [key for key, play in plays.items() if self.is_unfinished(play)]
        played = {key: play for key, play in plays.items() if key not in waiting}
        scores = super().score(number, played, complete=complete and not waiting)
        return scores | dict.fromkeys(waiting)

    def score_played(self, number: int, plays: Mapping[str, Play]) -> dict[str, int]:
        scores = super().score_played(number, plays)
        return scores | {key: scores[key] + self.points(h) for key, h in hands_in(plays).items()}

    def tally_game(self, rounds: Rounds) -> Iterator[Count]:
        for plays in rounds.values():
            for seat, hand in hands_in(plays).items():
                if hand.tricks:
                    yield from (Count(seat, player, name) for player, name in self.counts(hand))


def hands_in(plays: Mapping[str, Play]) -> dict[str, Bids]:
    return {key: hand for key, play in plays.items() if (hand := play.outcome_as(Bids))}


def all_hands(plays: Mapping[str, Play]) -> dict[str, Bids]:
    """None at all where someone typed a number instead, since then nothing can be added up."""
    hands = hands_in(plays)
    return hands if len(hands) == len(played_only(plays)) else {}
