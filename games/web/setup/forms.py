"""Every control of the set-up screen posts all of it. Each button has a form that acts on that."""

from django.contrib import messages
from django.utils.translation import gettext as _

from games.models import Game, Player
from games.models.ids import id_from, new_id
from games.rules.presets import DEFAULT_PRESET
from games.services.games import start_game
from games.services.players import find_or_add_player
from games.services.rules import save_house_rules
from games.web.families.registry import rules_form
from games.web.http.forms import ActionForm, Text, Texts, WholeNumber
from games.web.http.guards import Request
from games.web.setup.new_game import NewGame, rules_of


class SetUp(ActionForm):
    """By itself it only has the screen drawn again."""

    choice = Text()
    drawn_for = Text()
    players = Texts()
    order = Text()
    dealer = Text()
    ticket = Text()
    new_name = Text()
    rules_name = Text()

    def new_game(self) -> NewGame:
        values = self.values()
        choice, ticked = values["choice"] or DEFAULT_PRESET, values["players"]
        # The fields on the page belong to the game that was chosen when they were drawn.
        form = rules_form(rules_of(choice), self.data if values["drawn_for"] == choice else None)
        order = [each for each in values["order"].split() + ticked if each in ticked]
        players = {player.id: player for player in Player.objects.all()}
        seated = [players[each] for each in dict.fromkeys(order) if each in players]
        typed = values["new_name"], values["rules_name"]
        return NewGame(choice, form, seated, values["dealer"], values["ticket"] or new_id(), *typed)

    def act(self, setup: NewGame, request: Request) -> Game | None:
        """Returns the game, once one has begun."""
        return None


class AddPlayer(SetUp):
    def act(self, setup: NewGame, request: Request) -> None:
        _seat_new_player(setup)


class SaveRules(SetUp):
    def act(self, setup: NewGame, request: Request) -> None:
        _save_rules(setup, request)


class Start(SetUp):
    def act(self, setup: NewGame, request: Request) -> Game:
        _seat_new_player(setup)
        if setup.rules_name.strip():
            _save_rules(setup, request)
        rules, seated = setup.rules(), setup.seated
        game_id = id_from(setup.ticket, rules, [player.id for player in seated])
        return start_game(seated, rules, by=request.device, dealer=setup.dealer, game_id=game_id)


#: By the value of the button that was pressed.
BUTTONS: dict[str, type[SetUp]] = {"add": AddPlayer, "save": SaveRules, "start": Start}


def _seat_new_player(setup: NewGame) -> None:
    if setup.new_name.strip():
        setup.seat(find_or_add_player(setup.new_name))
        setup.new_name = ""


def _save_rules(setup: NewGame, request: Request) -> None:
    setup.choice = save_house_rules(setup.rules_name, setup.rules()).id
    saved = _("Saved the house rules “{name}”.").format(name=setup.rules_name.strip())
    messages.success(request, saved)
    setup.rules_name = ""


class RaiseDecks(ActionForm):
    decks = WholeNumber()
