"""With three hands in, the fourth is the rest of the deck. It is still that player's secret."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.models import Device, Entry
from games.rules.cards import Cards
from games.rules.play import is_corrected_from
from games.rules.text import name_key
from games.rules.thirteen_cards.hands import PACK
from games.rules.thirteen_cards.house import HAND_SIZE
from games.selectors.tables import Table
from games.services.facts import entry_key


class _Typed(NamedTuple):
    """A hand that was in a cell of the round at some time."""

    seat_id: str
    cards: str
    #: Empty if it came there by a move or an undo.
    device_id: str


def last_hand(table: Table, number: int, seat_id: str, device: Device) -> Cards:
    """Empty unless the device typed all the other hands, or is that player's own."""
    others = [table.entry(number, seat) for seat in table.sheet.seated(number) if seat != seat_id]
    taken = {card for entry in others if entry.play for card in entry.play.cards}
    left = tuple(card for card in PACK.cards() if card not in taken)
    if len(left) != HAND_SIZE or table.entry(number, seat_id).kind:
        return ()
    history = list(_hands_typed(table, number))
    known = [each.cards for each in history if each.device_id == device.id]
    if all(_is_among(entry, known) for entry in others):
        return left
    # If another hand was ever this player's, the cards left over may well be an opponent's.
    once_theirs = [each.cards for each in history if each.seat_id == seat_id]
    if any(_is_among(entry, known + once_theirs) for entry in others):
        return ()
    return left if _belongs_to(table, seat_id, device) else ()


def _hands_typed(table: Table, number: int) -> Iterator[_Typed]:
    seats = {entry_key(number, seat.id): seat.id for seat in table.seats}
    changes = table.game.changes.filter(after__has_any_keys=list(seats))
    for after, device_id in changes.values_list("after", "typed_on"):
        for key, seat_id in seats.items():
            if after.get(key):
                yield _Typed(seat_id, after[key]["cards"], device_id)


def _is_among(entry: Entry, hands: Sequence[str]) -> bool:
    return any(is_corrected_from(entry.cards, hand) for hand in hands)


def _belongs_to(table: Table, seat_id: str, device: Device) -> bool:
    """Anyone can take a name, so it must agree with who has been scoring on which device."""
    player = table.seat(seat_id).player
    if not device.name or name_key(device.name) != player.name_key:
        return False
    signed = table.game.changes.exclude(typed_on="").values_list("typed_on", "by")
    names = {(device_id, name_key(by)) for device_id, by in signed.order_by().distinct()}
    opponents = {seat.player.name_key for seat in table.seats if seat.id != seat_id}
    if any((device.id, name) in names for name in opponents):
        return False
    theirs = {device_id for device_id, name in names if name == player.name_key}
    return not theirs or device.id in theirs
