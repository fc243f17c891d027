"""Tables and constraints."""

from games.models.access import Device, Invite, Pairing, Role, ShareLink, WrongGuess
from games.models.changes import Change, Receipt
from games.models.games import Entry, Game, HouseRules, Partner, Seat, Status
from games.models.history import CarriedWords, Draw, Edition, Household, Night, Occasion
from games.models.imports import Import
from games.models.players import COLOURS, Player

__all__ = [
    "COLOURS",
    "CarriedWords",
    "Change",
    "Device",
    "Draw",
    "Edition",
    "Entry",
    "Game",
    "HouseRules",
    "Household",
    "Import",
    "Invite",
    "Night",
    "Occasion",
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
