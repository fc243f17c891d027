"""Tables and constraints."""

from games.models.access import Device, Invite, Pairing, Role, ShareLink, WrongGuess
from games.models.changes import Change, Receipt
from games.models.games import Entry, Game, HouseRules, Partner, Seat, Status
from games.models.history import Edition, Household, Night
from games.models.imports import Import
from games.models.players import COLOURS, Player

__all__ = [
    "COLOURS",
    "Change",
    "Device",
    "Edition",
    "Entry",
    "Game",
    "HouseRules",
    "Household",
    "Import",
    "Invite",
    "Night",
    "Pairing",
    "Partner",
    "Player",
    "Receipt",
    "Role",
    "Seat",
    "ShareLink",
    "Status",
    "WrongGuess",
]
