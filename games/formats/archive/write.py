"""Writing an archive, a game a line, so that a long history is never in memory whole."""

import datetime
import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from functools import cache
from typing import Any, BinaryIO

from games.changelog import Action
from games.formats.archive import schema
from games.formats.archive.hidden_hands import without_hidden_hands
from games.formats.document import LoggedChange, ScoredGame

_encode = json.JSONEncoder(separators=(",", ":"), default=datetime.datetime.isoformat).encode


def write_archive(
    household: Mapping[str, str | Iterable[Mapping[str, Any]]],
    games: Iterable[ScoredGame],
    file: BinaryIO,
) -> None:
    """`household` has the fields of `schema.Household`."""
    file.write(f'{{"format":"{schema.FORMAT}","version":{schema.VERSION}'.encode())
    for name, rows in {**household, "games": map(_game, map(without_hidden_hands, games))}.items():
        if isinstance(rows, str):
            file.write(f',\n"{name}":{_encode(rows)}'.encode() if rows else b"")
            continue
        file.write(f',\n"{name}":['.encode())
        for at, row in enumerate(rows):
            file.write(f"{',' if at else ''}\n{_encode(row)}".encode())
        file.write(b"]")
    file.write(b"}\n")


def _game(scored: ScoredGame) -> dict[str, Any]:
    game, records = scored.game, scored.game.records
    assert records is not None
    seats = [
        _short(
            schema.Seat, id=seat_id, **asdict(seat) | {"partners": [*seat.partners]}, place=place
        )
        | {"total": seat.carried if game.totals_only else total}
        for seat_id, seat, total, place in zip(
            records.seat_ids, game.seats, scored.totals, scored.places, strict=True
        )
    ]
    entries = []
    for (number, at), signature in sorted(records.signatures.items()):
        play = game.plays.get(number, {}).get(at)
        said = play.as_json() | {"points": scored.points[number][at]} if play else {}
        entries.append(_short(schema.Entry, round=number, seat=at, **said, **signature._asdict()))
    return _short(
        schema.Game,
        id=records.id,
        status=scored.status,
        played_on=game.played_on,
        started_at=game.started_at,
        note=game.note,
        table_name=game.table_name,
        rules=game.rules.as_json(),
        dealers={number: records.seat_ids[at] for number, at in sorted(game.dealers.items())},
        dealing_partners=dict(sorted(game.dealing_partners.items())),
        stopped_after=game.stopped_after,
        abandoned=game.abandoned,
        totals_only=game.totals_only,
        deleted=records.deleted,
        shelved=records.shelved,
        shows_chances=records.shows_chances,
        rematch_of=records.rematch_of,
        source_key=records.source_key,
        revision=records.revision,
        seats=seats,
        entries=entries,
        changes=[_change(change) for change in records.changes],
    )


def _change(change: LoggedChange) -> dict[str, Any]:
    summary = Action(change.action, change.arguments, change.undoes).describe()
    return _short(schema.Change, **change._asdict(), summary=summary)


def _short(part: type[schema.Part], /, **values: Any) -> dict[str, Any]:
    """Without the values that reading would fill in."""
    defaults = _defaults(part)
    return {name: value for name, value in values.items() if value != defaults[name]}


@cache
def _defaults(part: type[schema.Part]) -> dict[str, Any]:
    return {name: field.default for name, field in part.model_fields.items()}
