"""A small history in which everything that can be stored has happened once."""

from games.changelog import Action
from games.formats.document import PastGame, PastSeat
from games.rules.bids.outcomes import Bids
from games.rules.cards import read_cards
from games.rules.phases.outcomes import PhaseResult
from games.rules.play import Kind, Play
from games.rules.presets import read_rules
from games.services import games, seating, starting
from games.services.bulk import store_games
from games.services.changes import commit, editing
from games.services.facts import seat_fact
from games.services.gatherings.nights import describe_night
from games.services.gatherings.occasions import save_occasion
from games.services.people.merging import merge_players
from games.services.people.players import find_or_add_player
from games.services.rules import change_rules, save_house_rules
from games.tests.support.tables import Scorer

ROWS = "2C 3C 4D 5H 5S 7D 8C 9H KC KD KH AS QD"
OTHER_ROWS = "2D 3D 6D 7H 7S 8D 9C JH 10C 10D 10H AH QS"


def eventful_history(by):
    def start(names, played_on, **rules):
        return Scorer.start(by, names.split(), played_on, **rules)

    save_house_rules("Christmas rules", {"preset": "three-thirteen", "out_bonus": -5})
    short = start("Ann =1+1 Zoë🎄", "2019-12-24", preset="three-thirteen", out_bonus=-5)
    short.rounds(("out", "K K 4", 12), (7, "out", "sat"))
    short.enter(1, "Zoë🎄", 13, note="A slip", adjust=2)
    short.join("Ben", 3)
    short.leave("=1+1")
    short.rounds(("out", 9, "5H 5S"), first=3)
    games.end_early(short.id, by=by)
    describe_night("2019-12-24", title="Christmas Eve", place="Home", note="Snow.\nLots of it.")

    rematch = Scorer(starting.start_rematch(short.id, by=by).id, by).rounds((3, "out", 8))
    games.set_date(rematch.id, "2019-12", by=by)
    change_rules(rematch.id, {"preset": "three-thirteen"}, by=by)
    rematch.enter(2, "Ann", 6)
    rematch.enter(2, "Ann", None)
    seating.set_dealer(rematch.id, 2, rematch.seat("Ann"), by=by)
    rematch.join("Dev", 2, "worst")

    hands = [Play(Kind.ROWS, read_cards(cards)) for cards in (ROWS, OTHER_ROWS)]
    poker = start("Nana Ben", "", preset="thirteen-cards").rounds(hands, (4, -4))
    poker.enter(3, "Ben", hands[0])
    merge_players(find_or_add_player("Nana"), find_or_add_player("Bea"))

    hearts = start("Ann Ben", "2009", preset="points", name="Hearts", target=20).rounds((26, -3))
    games.set_note(hearts.id, "@home", by=by)
    games.abandon_game(start("Ann Ben", "2010").rounds((0, 5)).id, by=by)
    games.set_deleted(start("Ann Ben", "2011").id, True, by=by)

    seats = [PastSeat("Ann", carried=90, won=True), PastSeat("Ben")]
    store_games([PastGame(read_rules({}), seats, played_on="1999", totals_only=True)], by="Import")


def bids(*said):
    """One for each seat, as in "4 0 tricks 5 1"."""
    return [Play(Kind.BIDS, outcome=Bids.from_text(f"bids {each}")) for each in said]


def reunion(by):
    """What format 2 added: teams, bids, phases, named winners, logged results and an occasion."""

    def start(names, **rules):
        seats = [[find_or_add_player(name) for name in team] for team in names]
        game = starting.start_game(
            seats, rules, by=by, played_on="2024-12-27", dealer=seats[0][-1], table_name="=Porch"
        )
        return Scorer(game.id, by)

    save_occasion(
        "reunion24aaa", title="Reunion", first_night="2024-12-26", last_night="2024-12-28"
    )
    spades = start([["Ida", "Kai"], ["Jo", "Mo"]], preset="spades", bags=3)
    spades.rounds(
        bids("4 0 tricks 5 1", "3 3 tricks 4 3"), bids("blind 5 tricks 0 7", "3 4 tricks 3 3")
    )
    spades.enter(2, "Jo", bids("3 4 tricks 3 3")[0], adjust=-5)
    spades.rounds(bids("3 3", "2 4"), first=3)
    seating.give_seat(spades.id, spades.seat("Mo"), find_or_add_player("Lu"), member=1, by=by)

    made = Play(Kind.POINTS, typed=25, outcome=PhaseResult(made=True))
    start([["Ida"], ["Jo"], ["Kai"]], preset="phase-10", phases=2).rounds(
        (made, "out", 50), (made, 5, "out")
    )

    rook = start([["Ida", "Jo", "Kai"], ["Ma & Pa"]], preset="points", name="Rook", wins="high")
    games.end_early(rook.rounds((40, 10), (5, 20)).id, by=by)
    with editing(rook.id) as table:
        named = Action("winners_named", {"names": ["Ma & Pa"]})
        commit(table, seat_fact(table.seats[1], won=True), by=by, action=named)

    pairs = [[find_or_add_player(name) for name in team.split()] for team in ("Lu Ida", "Kai Jo")]
    for name, result in (("Taboo", ([None, None], {1})), ("Bocce", ([9, 12], {0}))):
        rules = {"preset": "points", "name": name, "wins": "high"}
        starting.start_game(pairs, rules, by=by, played_on="2024-12-28", result=result)
