"""A change is stored as facts, and reads as the first release wrote it."""

import json

import pytest

from games.models import Change
from games.rules.cards import read_cards
from games.rules.play import Kind, Play
from games.services import entries, games, seating
from games.tests.support.eventful import ROWS, eventful_history
from games.tests.support.files import FORMATS, exported, forget_everything, imported, planned
from games.tests.support.tables import Scorer, refused


def lines_in(archive):
    return [[each["summary"] for each in game.get("changes", [])] for game in archive["games"]]


def test_the_same_history_has_the_words_of_format_1(owner):
    eventful_history(owner.device)
    text = (FORMATS / "archive-1.json").read_text("utf-8")
    released = json.loads(text.replace("rules: out bonus", "rules: the bonus for going out"))
    assert lines_in(json.loads(exported("json"))) == lines_in(released)


def test_the_words_for_what_that_history_lacks(new_game):
    game = new_game("Ann Ben Cleo Dev")
    ann, ben, cleo, dev = (seat.id for seat in game.table.seats)
    game.enter(1, "Ann", 0)
    entries.move_entry(game.id, 1, (ann, 1), (ben, 0), op="1", by=game.by)
    game.enter(1, "Ann", "out")
    entries.make_first_out(game.id, 1, ann, by=game.by)
    entries.move_entry(game.id, 1, (ann, 4), (ben, 1), op="2", by=game.by)
    seating.reorder_seats(game.id, [ben, ann, cleo, dev], by=game.by)
    game.leave("Dev")
    game.leave("Ann")
    seating.come_back(game.id, ann, by=game.by)
    games.set_date(game.id, "", by=game.by)
    for on in (False, True):
        games.show_chances(game.id, on, by=game.by)
        games.set_note(game.id, "" if on else "Wet", by=game.by)
        games.set_deleted(game.id, not on, by=game.by)
        games.set_deleted(game.id, False, by=game.by)
    games.abandon_game(game.id, by=game.by)
    games.resume_game(game.id, by=game.by)
    assert [change.summary for change in game.game.changes.reverse()][2:] == [
        "Round 1, moved Ann's score to Ben",
        "Round 1, Ann: 0 (went out)",
        "Round 1, Ann went out first",
        "Round 1, swapped Ann and Ben",
        "Seat order: Ben, Ann, Cleo, Dev",
        "Dev left before scoring",
        "Ann left after round 1",
        "Ann came back",
        "Set the date to unknown",
        "Switched win chances off",
        "Changed the note",
        "Deleted the game",
        "Brought the game back",
        "Switched win chances on",
        "Removed the note",
        "Abandoned the game",
        "Took the game up again",
    ]


def test_a_name_cannot_pass_for_an_undo_or_a_placeholder(owner):
    game = Scorer.start(owner.device, ["Ann", "Undid: {number}"])
    seating.set_dealer(game.id, 1, game.seat("Undid: {number}"), by=game.by)
    game.undo()
    assert game.game.changes.first().summary == "Undid: Undid: {number} deals round 1"


def test_a_hidden_hand_is_not_among_the_arguments(new_game):
    game = new_game("Ann Ben", preset="thirteen-cards")
    game.enter(1, "Ann", Play(Kind.ROWS, read_cards(ROWS)))
    assert game.game.changes.first().arguments["cells"][0]["now"] == {"kind": "rows"}


def test_a_format_1_archive_has_its_undos_recognised(new_game):
    game = new_game()
    game.enter(1, "Ann", 7)
    game.undo()
    archive = json.loads(exported("json")) | {"version": 1}
    for change in archive["games"][0]["changes"]:
        for key in ("action", "arguments", "undoes"):
            change.pop(key, None)
    forget_everything()
    imported(json.dumps(archive))
    game.undo()
    assert game.totals["Ann"] == 7
    said = [change.summary for change in Change.objects.all()[:2]]
    assert said == ["Round 1, Ann: 7", "Undid: Round 1, Ann: 7"]


@pytest.mark.parametrize(
    "damage", [{"action": "danced"}, {"action": "joined"}, {"action": "scored"}]
)
def test_a_change_that_cannot_be_worded_is_named(new_game, damage):
    new_game()
    archive = json.loads(exported("json"))
    archive["games"][0]["changes"][0] |= damage
    assert damage["action"] in refused("bad_archive", planned, json.dumps(archive)).message
