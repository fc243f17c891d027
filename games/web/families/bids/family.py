from dataclasses import asdict
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from games.rules.bids.oh_hell import OhHellRules
from games.rules.bids.outcomes import Bids, added
from games.rules.bids.spades import BAG_PENALTY, TRICK_BID, SpadesRules
from games.selectors.tables import Table
from games.web.families.bids.form import BidsForm
from games.web.families.bids.guide import oh_hell_guide, spades_guide
from games.web.families.family import Can, Family
from games.web.families.guide_blocks import Section


class BidGames(Family):
    rules: SpadesRules | OhHellRules

    title = gettext_noop("Games with bids")
    rules_form = BidsForm
    can = (Can.ADJUST, Can.SIT_OUT_AT_WORST, Can.BID)
    figures_template = "families/bids/figures.html"

    def guide(self, *, decks_chosen: bool) -> list[Section]:
        if isinstance(self.rules, SpadesRules):
            return spades_guide(self.rules)
        return oh_hell_guide(self.rules)

    def seat_notes(self, table: Table) -> dict[str, str]:
        """`bids.js` words them in the same way while offline."""
        notes = {}
        for seat in table.seats:
            play = table.entry(table.sheet.current, seat.id).play
            hand, parts = play and play.outcome_as(Bids), []
            if hand:
                parts.append(
                    _("bid {bids}").format(bids=added(map(self.rules.bid_name, hand.bids)))
                )
            if bags := self.rules.seat_fields(table.sheet.plays_of(seat.id)).get("bags"):
                parts.append(ngettext("{count} bag", "{count} bags", bags).format(count=bags))
            notes[seat.id] = " · ".join(parts)
        return notes

    def pad_data(self) -> dict[str, Any]:
        constants = {"trick_bid": TRICK_BID, "bag_penalty": BAG_PENALTY}
        return {"bids": asdict(self.rules) | constants | {"has_nils": self.rules.has_nils}}
