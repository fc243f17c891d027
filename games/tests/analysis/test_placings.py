from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from games.analysis.placings import Finish, Side, out_of_100, placings

HALF = Fraction(1, 2)


def game(order):
    """`Ann Ben=Cleo Dev&Eve`: from first to last, with ties and partners."""
    levels = enumerate(order.split(), start=1)
    return [Side(side.split("&"), place) for place, level in levels for side in level.split("=")]


def rows(*orders):
    return {row.player: row for row in placings(map(game, orders))}


@st.composite
def games(draw):
    players, team = draw(st.permutations("ABCDEFGH")), draw(st.integers(1, 2))
    places = draw(st.lists(st.integers(1, 4), min_size=2, max_size=8 // team))
    return [Side(players[at * team : (at + 1) * team], place) for at, place in enumerate(places)]


def test_first_and_last_are_worth_the_same_at_any_table_and_second_is_not_last():
    found = rows("A B C", "D E F G H")
    scores = out_of_100([found[player].score for player in "ADEBFGCH"])
    assert scores == ["67", "67", "58", "50", "50", "42", "33", "33"]
    assert [found[player].place for player in "ADEBFGCH"] == [1, 1, 3, 4, 4, 6, 7, 7]


def test_partners_are_not_rivals_and_a_tie_is_half():
    assert rows("A&B C&D")["B"].finishes == (Finish(1, 2, 0),)
    only_a_winner = rows("A B=C=D")
    assert [only_a_winner[player].finishes[0].share for player in "AB"] == [1, Fraction(1, 3)]


def test_one_lucky_game_does_not_beat_five_wins_in_six():
    found = rows(*["Ann Ben Cleo"] * 5, "Lucky Ben Cleo Ann")
    assert (found["Ann"].place, found["Lucky"].place) == (1, 2)


def test_playing_all_weekend_does_not_beat_playing_well():
    found = rows(*["Ann Ben", "Ben Ann"] * 20, "Cleo Dev Eve Flo")
    assert found["Cleo"].place < found["Dev"].place < found["Ann"].place


def test_a_game_that_the_others_left_counts_for_nobody():
    assert rows("Ann") == {}


def test_close_scores_are_told_apart():
    assert out_of_100([Fraction(2, 3), Fraction(67, 100), HALF]) == ["66.7", "67.0", "50.0"]


@given(st.lists(games(), max_size=8))
def test_scores_follow_from_counting_rivals_one_by_one(played):
    found = placings(played)
    for row in found:
        shares = []
        for sides in played:
            for own in (side for side in sides if row.player in side.players):
                rivals = [side.place for side in sides if side is not own]
                beaten = sum(1 if own.place < p else HALF * (own.place == p) for p in rivals)
                shares.append(Fraction(beaten) / len(rivals))
        average = sum(shares) / len(shares)
        assert row.score == (sum(shares) + 1) / (len(shares) + 2)
        assert min(average, HALF) <= row.score <= max(average, HALF)
        assert row.place == 1 + sum(other.score > row.score for other in found)
    backwards = placings(reversed(played))
    assert {r.player: r.place for r in found} == {r.player: r.place for r in backwards}


@given(games())
def test_every_table_hands_out_a_half_for_each_side(sides):
    finishes = {row.player: row.finishes[0] for row in placings([sides])}
    assert sum(finishes[side.players[0]].share for side in sides) == HALF * len(sides)
