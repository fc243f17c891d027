"""What is exported as a table comes back the same."""

import datetime
import io
import random
from dataclasses import replace

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.formats.document import PastSeat
from games.formats.spreadsheet import write
from games.rules.cards import RANKS, read_cards
from games.rules.errors import Refusal
from games.rules.play import Kind, Play
from games.rules.presets import PRESETS
from games.rules.text import clean_name, clean_note, name_key
from games.tests.formats.exported import exported, facts, past_game, read, rows_of, scored, typed

both_kinds = pytest.mark.parametrize("kind", ["csv", "xlsx"])

AWKWARD = [
    *("=1+1", "+x", "-x", "@x", "'quoted", "''", "'=1", "007", "TRUE", "1e5", "_x0041_", "#N/A"),
    *("_x005F_x0041_", 'Al "Ace", Jr; 🂡', "May 5", "1/2", "＝1", "<b>&amp;", "Zoë"),
]
SAT_OUT = Play(Kind.SAT_OUT, typed=12)
GAMES = [
    past_game(played_on="2019-12-24", note="Boxing\nDay", place="Kitchen", dealers={1: 1, 2: 0}),
    past_game(played_on="2019-12", stopped_after=1),
    past_game(played_on="2009", abandoned=True),
    past_game(played_on="1899-12-31", rules={"jokers": 2, "values": {"K": 13}, "decks": 5}),
    past_game(rounds=[], started_at=datetime.datetime(2020, 1, 2, 3, 4, 5, 6, datetime.UTC)),
    past_game([(1, None), (None, 0), (SAT_OUT, 12), (Play(Kind.SAT_OUT), None)]),
    past_game(
        [(1, 2, None), (None, 4, 5)],
        [PastSeat("Ann", last_round=1), "Ben", PastSeat("Cleo", first_round=2, carried=-7)],
    ),
    past_game([], [PastSeat("Ann", carried=0), PastSeat("Ben", won=True)], totals_only=True),
    past_game(
        [(n, -n) for n in range(45)] + [(SAT_OUT, 3)],
        rules={"preset": "points", "name": "=Hearts", "wins": "high", "target": 5000},
    ),
]


@pytest.mark.process
@both_kinds
def test_every_sort_of_game_comes_back(kind):
    reading = read(exported(GAMES, kind))
    assert [facts(game) for game in reading.games] == GAMES
    assert [game.source_id for game in reading.games] == [f"id{n}" for n in range(len(GAMES))]
    assert (reading.doubts, reading.unused) == ([], [])


@pytest.mark.process
@both_kinds
def test_no_games_is_a_table_too(kind):
    assert read(exported([], kind)).games == []


@pytest.mark.process
@both_kinds
def test_awkward_text_comes_back_unchanged(kind):
    games = [past_game(names=(text, "Ben"), note=text, place=text) for text in AWKWARD]
    games.append(past_game(note='one\rtwo\n\n"three",\tfour\u2028five'))
    assert [facts(game) for game in read(exported(games, kind)).games] == games


def test_csv_guards_text_and_leaves_numbers():
    data = exported([past_game(names=("=1+1", "Ben"), note="-x", played_on="2019-12")])
    ann, ben = rows_of(data)
    assert data.startswith(b"\xef\xbb\xbfDate,Game,Player,Place,Total,Round 1,Round 2,")
    assert (ann["Player"], ann["Note"], ben["Player"]) == ("'=1+1", "'-x", "Ben")
    assert (ann["Date"], ann["Round 2"], ann["Total"]) == ("2019-12-??", "-3", "2")
    for text in ("+x", "@x", "'quoted", "007", "TRUE", "1e5", "May 5", "1/2", "＝1"):
        assert rows_of(exported([past_game(names=(text, "Ben"))]))[0]["Player"] == f"'{text}"


def test_xlsx_is_laid_out_for_people():
    data = exported([past_game(names=("=1+1", "#N/A"), played_on="2019-12-24")], "xlsx")
    sheet = openpyxl.load_workbook(io.BytesIO(data))["Games"]
    assert (sheet["A1"].font.b, sheet.freeze_panes) == (True, "D2")
    assert sheet.column_dimensions["C"].width == 18
    assert sheet["A2"].is_date
    cells = [(sheet[at].value, sheet[at].data_type) for at in ("C2", "C3", "G2")]
    assert cells == [("=1+1", "s"), ("#N/A", "s"), (-3, "n")]


@pytest.mark.process
def test_xlsx_goes_on_in_further_worksheets(monkeypatch):
    monkeypatch.setattr(write, "ROWS_IN_A_WORKSHEET", 3)
    data = exported(GAMES[:4], "xlsx")
    assert openpyxl.load_workbook(io.BytesIO(data)).sheetnames == ["Games", "Games 2", "Games 3"]
    assert [facts(game) for game in read(data).games] == GAMES[:4]


@pytest.mark.process
@both_kinds
def test_the_longest_rules_fit_in_a_cell(kind):
    pick = random.Random(1)
    rounds = [
        {"cards": pick.randint(3, 15), "wild": pick.choice(RANKS), "times": pick.randint(1, 10)}
        for _ in range(5000)
    ]
    game = past_game(rules={"rounds": rounds})
    assert read(exported([game], kind)).games[0].rules == game.rules


def test_cards_and_bonuses_come_back_as_their_points():
    leftovers = Play(Kind.LEFTOVERS, read_cards("KH 4S"), adjust=5, order=2)
    game = past_game(
        [(Play(Kind.OUT, order=1), leftovers, Play(Kind.SAT_OUT), None), (None, None, None, 3)],
        ["Ann", "Ben", "Cleo", PastSeat("Dev", first_round=2, start="worst")],
        {"out_bonus": -10},
    )
    (back,) = read(exported([game])).games
    assert back.plays[1] == {0: typed(-10), 1: typed(19), 2: Play(Kind.SAT_OUT, typed=14)}
    assert back.seats[3].carried == 19
    assert scored(back).totals == scored(game).totals == [-10, 19, 14, 22]


def test_a_hand_that_waits_for_its_showdown_stays_hidden():
    hand = Play(Kind.ROWS, read_cards(" ".join(f"{rank}S" for rank in RANKS)), order=1)
    waiting, empty = (
        past_game(rounds, rules={"preset": "thirteen-cards"}) for rounds in ([(hand, None)], [])
    )
    assert exported([waiting]) == exported([empty])


def _cleaned(clean, text):
    try:
        return clean(text)
    except Refusal:
        return "x"


TEXT = st.text(max_size=12) | st.text("'=-_x05F1e\",;\r\n ", max_size=9) | st.sampled_from(AWKWARD)
NAMES = TEXT.map(lambda text: _cleaned(clean_name, text))
POINTS = st.integers(-1_000_000, 1_000_000)


@st.composite
def past_games(draw):
    game = past_game(
        [],
        draw(st.lists(NAMES, min_size=2, max_size=4, unique_by=name_key)),
        {"preset": draw(st.sampled_from(list(PRESETS)))},
        played_on=draw(st.dates()).isoformat()[: draw(st.sampled_from([0, 4, 7, 10]))],
        note=_cleaned(clean_note, draw(TEXT)),
        abandoned=draw(st.booleans()),
    )
    if draw(st.integers(0, 4)) == 4:
        for seat in game.seats:
            seat.carried, seat.won = draw(st.none() | POINTS), draw(st.booleans())
        return replace(game, totals_only=True)
    length = draw(st.integers(1, game.rules.length or 25))
    game.stopped_after = draw(st.none() | st.integers(1, length))
    for at, seat in enumerate(game.seats):
        if at and draw(st.booleans()):
            seat.first_round, seat.carried = draw(st.integers(1, length)), draw(POINTS)
            seat.last_round = draw(st.none() | st.integers(seat.first_round, length))
        for number in range(seat.first_round, (seat.last_round or length) + 1):
            play = draw(st.none() | POINTS.map(typed) | st.just(Play(Kind.SAT_OUT, typed=0)))
            if play:
                game.plays.setdefault(number, {})[at] = play
    return game


@pytest.mark.process
@pytest.mark.parametrize(("kind", "examples"), [("csv", 60), ("xlsx", 15)])
def test_writing_then_reading_is_the_identity(kind, examples):
    @settings(max_examples=examples, derandomize=True, deadline=None, database=None)
    @given(st.lists(past_games(), min_size=1, max_size=4))
    def check(games):
        assert [facts(game) for game in read(exported(games, kind)).games] == games

    check()
