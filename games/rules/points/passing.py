"""Which way cards are passed before a round."""

from games.rules.translation import gettext as _


def way_to_pass(number: int, players: int) -> str:
    """Left, right, across if someone sits there, and then a round with no passing."""
    ways = [_("Pass left"), _("Pass right")]
    if players % 2 == 0 and players > 2:
        ways.append(_("Pass across"))
    ways.append(_("Hold: no passing"))
    return ways[(number - 1) % len(ways)]
