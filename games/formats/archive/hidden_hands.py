"""An archive is a file that anyone may read, so it leaves out the hands that nobody has seen."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from games.formats.document import LoggedChange, ScoredGame
from games.rules.cards import write_cards
from games.rules.play import Kind, Play, is_corrected_from

_WHOLE_HANDS = (Kind.ROWS, Kind.HAND)


def without_hidden_hands(scored: ScoredGame) -> ScoredGame:
    """Their cells become cleared ones, and the changes that held them keep only their words."""
    game, records = scored.game, scored.game.records
    assert records is not None
    seen = defaultdict(list)
    for (number, at), signature in records.signatures.items():
        play = game.plays.get(number, {}).get(at)
        if signature.shown:
            seen[number].append(signature.shown)
        if play and game.rules.is_secret(play) and scored.points[number][at] is not None:
            seen[number].append(write_cards(play.cards))

    def is_hidden(number: int, play: Play) -> bool:
        return game.rules.is_secret(play) and not any(
            is_corrected_from(write_cards(play.cards), hand) for hand in seen[number]
        )

    def holds_one(change: LoggedChange) -> bool:
        return any(
            is_hidden(int(key.split(":")[1]), Play.from_json(value))
            for key, value in (*change.before.items(), *change.after.items())
            if key.startswith("entry:") and value and value["kind"] in _WHOLE_HANDS
        )

    plays = {
        number: {at: play for at, play in row.items() if not is_hidden(number, play)}
        for number, row in game.plays.items()
    }
    changes = [_only_words(change) if holds_one(change) else change for change in records.changes]
    public = replace(game, plays=plays, records=replace(records, changes=changes))
    return scored._replace(game=public)


def _only_words(change: LoggedChange) -> LoggedChange:
    return change._replace(arguments=_without_kind(change.arguments), before={}, after={})


def _without_kind(said: Any) -> Any:
    """That a hand was declared, rather than set, is part of the secret. Both are worded alike."""
    if isinstance(said, list):
        return list(map(_without_kind, said))
    if not isinstance(said, dict):
        return said
    if said.get("kind") == Kind.HAND:
        return said | {"kind": Kind.ROWS.value}
    return {key: _without_kind(value) for key, value in said.items()}
