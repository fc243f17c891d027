from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.models import Device
from games.rules.cards import RANKS, SUITS, Cards
from games.rules.pack import Pack
from games.rules.play import Kind, Play
from games.rules.thirteen_cards.hands import PACK, read_rows
from games.rules.thirteen_cards.house import ROW_BONUSES, ROW_NAMES
from games.rules.thirteen_cards.naturals import NATURALS
from games.rules.thirteen_cards.referee import name_rows
from games.rules.thirteen_cards.rows import BONUS_NAMES
from games.rules.thirteen_cards.rules import ThirteenCardsRules
from games.rules.words import sentence
from games.selectors.tables import Table
from games.web.families.family import Can, Family
from games.web.families.guide_blocks import Section
from games.web.families.parts import Part
from games.web.families.thirteen_cards.form import ThirteenCardsForm
from games.web.families.thirteen_cards.guide import thirteen_cards_guide
from games.web.families.thirteen_cards.last_hand import last_hand
from games.web.families.thirteen_cards.referee import QUESTIONS
from games.web.families.thirteen_cards.showdown import showdown_part


class ThirteenCards(Family):
    rules: ThirteenCardsRules
    title = gettext_noop("Thirteen Cards")
    rules_form = ThirteenCardsForm
    can = (Can.HIDE_HANDS, Can.TOGGLE_CARDS, Can.OFFER_LAST_HAND, Can.TYPE_ROUND, Can.PLACE_ROWS)
    referee_questions = QUESTIONS
    figures_template = "families/thirteen_cards/figures.html"

    def guide(self, *, decks_chosen: bool) -> list[Section]:
        return thirteen_cards_guide(self.rules)

    @property
    def entry_label(self) -> str:
        return _("13 cards with suits, as front / middle / back")

    def pad_data(self) -> dict[str, Any]:
        deck = {"ranks": (*RANKS[1:], "A"), "suits": SUITS, "jokers": False}
        return {"deck": deck, "places": self.place_choices()}

    def place_choices(self) -> dict[str, Any]:
        house = self.rules.house
        rows = [
            {
                "key": row,
                "name": sentence(name),
                "bonuses": [
                    {"key": key, "name": sentence(BONUS_NAMES[key])}
                    for key in (ROW_BONUSES[row] if house.payment == "bonuses" else ())
                ],
            }
            for row, name in ROW_NAMES.items()
        ]
        naturals = [
            {"key": key, "name": NATURALS[key].title, "ranked": NATURALS[key].ranked}
            for tier in house.naturals
            for key in tier.hands
        ]
        return {"rows": rows, "naturals": naturals}

    def read_so_far(self, kind: str, text: str) -> dict[str, Any]:
        if kind != Kind.ROWS:
            return {}
        rows = read_rows(text)
        names = name_rows(self.rules.house, rows)
        return {"rows": [list(map(str, row)) for row in rows], "names": names}

    def best_use(self, number: int, hand: Play) -> dict[str, Any]:
        held, words = self.rules.hand(hand).natural, _("{natural}: {points} from each player")
        return {"natural": held and words.format(natural=held.title, points=held.points)}

    def last_hand(self, table: Table, number: int, seat_id: str, device: Device) -> Cards:
        return last_hand(table, number, seat_id, device)

    def round_detail(self, table: Table, number: int, *, spelled_out: bool = False) -> Part | None:
        return showdown_part(self.rules, table, number, spelled_out)

    @property
    def referee_pack(self) -> Pack:
        return PACK
