"""Games, rounds and entries."""

from typing import Annotated, Any

from django.db import transaction
from ninja import Query, Router, Status

from games.api import game_schemas as schemas
from games.api.schemas import ERRORS, TokenRequest
from games.rules.presets import read_rules
from games.selectors.documents import game_document, game_summary
from games.selectors.games import all_games, with_seats
from games.selectors.tables import find_table, load_table
from games.services.entries import save_entry, save_round
from games.services.people.players import find_or_add_player
from games.services.starting import start_game
from games.services.totals import log_result

router = Router(tags=["games"])

LARGEST_PAGE = 1_000


@router.post("games", response={201: schemas.Game, **ERRORS}, exclude_unset=True)
def create_game(request: TokenRequest, body: schemas.NewGame) -> Status[dict[str, Any]]:
    names = body.seats()
    read_rules(body.rules, len(names)).refuse_seats([len(team) for team in names])
    played_on = (body.played_on or "") if "played_on" in body.model_fields_set else None
    with transaction.atomic():
        seats = [[find_or_add_player(name) for name in team] for team in names]
        if result := body.result:
            game = log_result(
                seats,
                body.rules,
                totals=result.totals,
                winners=result.winners,
                by=request.auth,
                played_on=played_on,
            )
        else:
            game = start_game(seats, body.rules, by=request.auth, played_on=played_on)
    return Status(201, game_document(load_table(game)))


@router.get("games", response={200: schemas.GameList, **ERRORS}, exclude_unset=True)
def list_games(
    request: TokenRequest,
    limit: Annotated[int, Query(ge=0, le=LARGEST_PAGE)] = 100,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> dict[str, Any]:
    page = with_seats(all_games())[offset : offset + limit]
    items = [game_summary(game, game.seats.all()) for game in page]
    return {"count": all_games().count(), "items": items}


@router.get("games/{game_id}", response={200: schemas.Game, **ERRORS}, exclude_unset=True)
def get_game(request: TokenRequest, game_id: str) -> dict[str, Any]:
    return game_document(find_table(game_id))


@router.put(
    "games/{game_id}/rounds/{number}/seats/{seat}",
    response={200: schemas.Entry, **ERRORS},
    exclude_unset=True,
)
def put_entry(
    request: TokenRequest, game_id: str, number: int, seat: str, body: schemas.NewEntry
) -> dict[str, Any]:
    return save_entry(game_id, number, body.as_write(seat), op=body.op, by=request.auth)


@router.put(
    "games/{game_id}/rounds/{number}", response={200: schemas.Round, **ERRORS}, exclude_unset=True
)
def put_round(
    request: TokenRequest, game_id: str, number: int, body: schemas.NewRound
) -> dict[str, Any]:
    writes = [entry.as_write(entry.seat, confirm=body.confirm) for entry in body.entries]
    return save_round(game_id, number, writes, op=body.op, by=request.auth)
