from collections import Counter
from datetime import date, datetime, time, timedelta
from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command

from games.models import Entry, Game, Night, Partner, Player, Status
from games.rules.cards import read_cards, write_cards
from games.rules.play import Kind
from games.rules.presets import PRESETS
from games.rules.rummy.solver import arrange
from games.selectors.tables import load_table
from games.simulation import household
from games.simulation.games import Bot, Simulator, rules_for
from games.simulation.laying import lay_down

TODAY = date(2025, 3, 1)


def demo(*flags):
    call_command("demo", *map(str, flags), stdout=StringIO())


def household_games(games, *, players=None, preset=None, seed=1):
    return list(
        household.household_games(games, players=players, preset=preset, seed=seed, today=TODAY)
    )


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("players", [2, 4, 6, 20])
def test_stored_games_obey_the_rules(db, preset, players):
    usual = rules_for(preset, 2)
    players = min(max(players, usual.min_players), usual.max_players)
    demo("--games", 1 if players == 20 else 3, "--players", players, "--rules", preset)
    assert Game.objects.count() == (1 if players == 20 else 3)
    for game in Game.objects.all():
        table = load_table(game)
        rules, sheet = table.rules, table.sheet
        assert (game.status, rules.preset, len(table.players)) == (Status.FINISHED, preset, players)
        assert sheet.dealer(1)
        for number, plays in sheet.plays.items():
            for play in plays.values():
                rules.refuse(number, play)
            rules.refuse_round(plays, plays, complete=True)
            assert not sheet.clashes(number)
            assert {q.code for q in rules.question(number, plays, plays, complete=True)} <= {"foul"}
            assert sorted(play.order for play in plays.values()) == list(range(1, len(plays) + 1))
            if rules.family == "rummy":
                assert plays[rules.first_out(number, plays)].order == 1


def test_the_sample_family(db):
    demo()
    kinds = Counter(Game.objects.values_list("game_type", flat=True))
    assert kinds.keys() == {"three-thirteen", "wild-rummy", "thirteen-cards", "spades", "euchre"}
    assert kinds["three-thirteen"] > kinds.total() / 2 == 30
    assert len({game.seats.count() for game in Game.objects.all()}) > 2
    assert Partner.objects.count() == 2 * (kinds["spades"] + kinds["euchre"])
    assert len({game.played_on[:4] for game in Game.objects.all()}) > 2
    nights = Counter(Game.objects.values_list("night", flat=True))
    assert set(nights.values()) == {1, 2, 3}
    assert any(game.night != game.played_on for game in Game.objects.all())
    assert len(nights.keys() & set(Night.objects.values_list("date", flat=True))) == 4
    assert set(Entry.objects.values_list("kind", flat=True)) == {
        "out",
        "leftovers",
        "hand",
        "rows",
        "bids",
        "points",
    }


def test_the_same_seed_gives_the_same_games():
    assert household_games(3, seed=7) == household_games(3, seed=7) != household_games(3, seed=8)


def test_more_nights_than_four_years_hold_all_lie_in_the_past():
    starts = [game.started_at for game in household_games(3200, preset="points")]
    assert starts == sorted(set(starts))
    assert timedelta(0) < datetime.combine(TODAY, time()) - starts[-1] < timedelta(days=1)


def test_reused_rounds_follow_skill_and_not_the_seat():
    simulator, good, bad = Simulator(Random(1), pool=10), Bot("Good", 1), Bot("Bad", 0.3)
    for _ in range(10):
        simulator.game("three-thirteen", [good, bad])
    rounds = [simulator.game("three-thirteen", [bad, good]).plays for _ in range(30)]
    assert len({tuple(plays[11].values()) for plays in rounds}) <= 10
    firsts = Counter(at for g in rounds for r in g.values() for at in r if r[at].order == 1)
    assert firsts[1] > 1.5 * firsts[0]


def test_thirteen_cards_has_a_few_fouls_and_declares_naturals():
    games = household_games(10, players=4, preset="thirteen-cards-reports")
    plays = [play for game in games for row in game.plays.values() for play in row.values()]
    assert 0 < sum(bool(games[0].rules.hand(play).foul) for play in plays) < len(plays) / 10
    assert any(play.kind is Kind.HAND for play in plays)
    assert not any(games[0].rules.remarks(1, play) for play in plays)


@pytest.mark.parametrize(
    ("meld", "loose", "kept"),
    [
        ("5H 6H 7H", "8H 4H 8S KD", "8S KD"),
        ("5H AS 7H", "6H KD", "6H KD"),
        ("9H 9S AS", "9D 9C KD", "9C KD"),
        ("JH QH KH", "10H AS", "10H"),
    ],
)
def test_laying_off_with_aces_wild(meld, loose, kept):
    deal = rules_for("wild-rummy", 3).deal(1)
    melds = arrange(deal, read_cards(meld)).melds
    assert write_cards(lay_down(deal, [], melds, read_cards(loose))[1]) == kept


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--games 0", "from 1 to"),
        ("--players 0", "2 to 20 players"),
        ("--players 21", "2 to 20 players"),
        ("--players 5 --rules thirteen-cards", "2 to 4 players"),
        ("--rules snap", "wild-rummy"),
    ],
)
def test_bad_flags_store_nothing(db, flags, said):
    with pytest.raises(CommandError, match=said):
        demo(*flags.split())
    assert not Player.objects.exists()


def test_a_database_in_use_is_left_alone(new_game):
    new_game()
    with pytest.raises(CommandError, match="already has"):
        demo()
    assert Game.objects.count() == 1
