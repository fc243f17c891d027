from itertools import accumulate, permutations
from random import Random

import pytest

from games.analysis.mixing import in_seats, mix, repeats
from games.analysis.table_sizes import even_sizes, usual_tables

ANY, UP_TO_FOUR, PAIRS = range(2, 21), range(2, 5), (4, 6, 8)


def seated(order, sizes, teams):
    ends = zip(sizes, accumulate(sizes), strict=True)
    return [in_seats(order[end - size : end], teams) for size, end in ends]


def test_repeats_are_counted_round_the_table_with_partners_opposite():
    earlier = [[["A", "C"], ["B", "D"]]]
    assert repeats(earlier, earlier) == (4, 2, 6)
    assert repeats([in_seats("ACBD", 2)], earlier) == (2, 0, 6)
    assert repeats([in_seats("AD", 0)], earlier * 2) == (2, 0, 2)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("sizes", "teams"), [([3, 3], 0), ([6], 0), ([2, 2, 2], 0), ([4, 3], 0), ([4], 2), ([6], 3)]
)
def test_no_seating_has_fewer_repeats(sizes, teams, seed):
    chance, players = Random(seed), "ABCDEFG"[: sum(sizes)]
    earlier = [
        table
        for _ in range(seed + 1)
        for table in seated(chance.sample(players + "X", len(players)), sizes, teams)
    ]
    fewest = min(repeats(seated(order, sizes, teams), earlier) for order in permutations(players))
    assert repeats(mix(players, sizes, earlier, chance, teams), earlier) == fewest


def test_fourteen_play_three_games_and_never_have_the_same_neighbour():
    players, earlier = "ABCDEFGHIJKLMN", []
    for seed in range(3):
        tables = mix(players, [5, 5, 4], earlier, Random(seed))
        assert tables == mix(players, [5, 5, 4], earlier, Random(seed))
        assert sorted(seat[0] for table in tables for seat in table) == list(players)
        assert repeats(tables, earlier).neighbours == 0
        earlier += tables


@pytest.mark.parametrize(
    ("people", "allowed", "ideal", "sizes"),
    [
        (14, ANY, 5, [5, 5, 4]),
        (6, ANY, 5, [3, 3]),
        (3, ANY, 5, [3]),
        (14, UP_TO_FOUR, 5, [4, 4, 3, 3]),
        (9, UP_TO_FOUR, 5, [3, 3, 3]),
        (14, PAIRS, 4, [4, 4, 4]),
        (12, PAIRS, 4, [4, 4, 4]),
        (7, [4], 4, [4]),
    ],
)
def test_the_usual_tables(people, allowed, ideal, sizes):
    assert even_sizes(people, usual_tables(people, allowed, ideal), allowed) == sizes


@pytest.mark.parametrize("allowed", [ANY, UP_TO_FOUR, PAIRS, (3, 4, 6)])
def test_sizes_are_even_and_seat_as_many_as_any_that_are(allowed):
    for people in range(25):
        for tables in range(1, 8):
            ways = [
                [size + 1] * larger + [size] * (tables - larger)
                for size in allowed
                for larger in range(tables if size + 1 in allowed else 1)
            ]
            fitting = [way for way in ways if sum(way) <= people]
            assert even_sizes(people, tables, allowed) == max(fitting, key=sum, default=[])
