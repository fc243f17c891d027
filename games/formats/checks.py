"""What must hold of a past game, whichever file it came from, for it to be stored."""

from games.formats.document import PastGame
from games.rules.errors import Refusal
from games.rules.limits import MAX_PLAYERS, MAX_ROUNDS
from games.rules.text import clean_date, clean_name, clean_note


def refuse_unsound(game: PastGame) -> None:
    try:
        _check(game)
    except Refusal as refusal:
        where = f"In {game.found_at}: " if game.found_at else ""
        raise Refusal(refusal.code, where + refusal.message) from None


def _check(game: PastGame) -> None:
    rules, seats = game.rules, game.seats
    clean_date(game.played_on)
    clean_note(game.note)
    clean_name(game.place, optional=True)
    clean_name(game.table_name, optional=True)
    if any(seat.partners for seat in seats):
        _refuse_unfit_teams(game)
    # A seat that someone has left may be taken by another, up to the limit for any game.
    at_once = sum(seat.last_round is None for seat in seats)
    if not 2 <= len(seats) <= MAX_PLAYERS or at_once > rules.max_players:
        rules.refuse_table(len(seats))
    if not at_once:
        raise Refusal("bad_game", "Every player has left the table.")
    if game.totals_only and (game.plays or not any(s.won or s.carried is not None for s in seats)):
        raise Refusal("bad_game", "A game of totals needs a total or a winner, and has no rounds.")
    last = rules.length or MAX_ROUNDS
    if (latest := max([*game.plays, *(seat.first_round for seat in seats)])) > last:
        raise Refusal("bad_game", f"It has a round {latest}, and {rules.title} ends with {last}.")
    for at, seat in enumerate(seats):
        for name in seat.names:
            clean_name(name)
        for row in game.plays.values() if rules.outcomes else ():
            if at in row:
                rules.refuse_for_seat(row[at], seat.names)
        if seat.first_round > 1 or seat.last_round:
            rounds = range(seat.first_round, (seat.last_round or last) + 1)
            if any(at in row and number not in rounds for number, row in game.plays.items()):
                raise Refusal("bad_game", f"{seat.label} has a score while not at the table.")


def _refuse_unfit_teams(game: PastGame) -> None:
    sizes = [len(seat.names) for seat in game.seats]
    staying = [len(seat.names) for seat in game.seats if seat.last_round is None]
    # As at the table, a seat that has been left may be taken by another.
    is_roomy = game.rules.has_teams and sum(sizes) <= MAX_PLAYERS
    game.rules.refuse_seats(staying if is_roomy else sizes)
