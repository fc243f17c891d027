"""Seats of several players, through the services."""

import pytest

from games.models import Game, Partner, Player
from games.rules.bids.outcomes import Bids
from games.rules.play import Kind, Play
from games.selectors.games import Search, search_games
from games.selectors.players import players_at_tables, table_of
from games.selectors.stats import stats_for
from games.services import games, seating
from games.services.people.merging import merge_players, undo_merge
from games.services.people.players import delete_player, edit_player
from games.services.people.players import find_or_add_player as player
from games.services.rules import change_rules
from games.services.starting import start_game, start_rematch
from games.tests.support.tables import Scorer, assert_settled, refused

PAIRS = "Ida+Kai Jo+Lu"


@pytest.fixture
def pairs(new_game):
    return new_game(PAIRS, preset="points", wins="high", length=2)


def winners():
    return sorted(row.player.name for row in stats_for().rows if row.standing.wins)


@pytest.mark.parametrize(
    ("seats", "preset", "code", "cause"),
    [
        ("Ida+Kai Jo+ida", "points", "player_twice", "Ida is on two teams"),
        ("Ida+Ida Jo+Lu", "spades", "player_twice", "Ida is named twice in one team"),
        (PAIRS, "three-thirteen", "no_teams", "3-13 is not played in teams"),
        ("Ida+Kai", "spades", "table_size", "One team can't play alone"),
        ("+".join("ABCDEFGHIJKLMNOPQRST") + " Jo", "points", "table_size", "20 players, not 21"),
    ],
)
def test_impossible_teams_are_refused_with_the_cause(new_game, seats, preset, code, cause):
    assert cause in refused(code, new_game, seats, preset=preset).message
    assert not Game.objects.exists()


def test_an_empty_team_is_refused(owner):
    seats = [[player("Ida"), player("Kai")], []]
    refused("empty_team", start_game, seats, {"preset": "points"}, by=owner.device)


def test_the_deal_passes_person_by_person_and_on_to_the_rematch(new_game):
    game = new_game(PAIRS, preset="points")
    assert game.dealers(6) == ["Ida", "Jo", "Kai", "Lu", "Ida", "Jo"]
    seating.set_dealer(game.id, 1, game.seat("Lu"), member=1, by=game.by)
    assert game.dealers(3) == ["Lu", "Ida", "Jo"]
    game.undo()
    first_dealers = []
    for _ in range(4):
        game = Scorer(start_rematch(game.id, by=game.by).id, game.by)
        first_dealers += game.dealers(1)
        assert list(game.totals) == ["Ida & Kai", "Jo & Lu"]
    assert first_dealers == ["Jo", "Kai", "Lu", "Ida"]


def test_one_partners_place_is_given_away_or_swapped_and_that_undone(pairs):
    pairs.rounds((5, 1), (5, 1))
    seating.give_seat(pairs.id, pairs.seat("Kai"), player("Mo"), member=1, by=pairs.by)
    assert (pairs.totals, winners()) == ({"Ida & Mo": 10, "Jo & Lu": 2}, ["Ida", "Mo"])
    seating.give_seat(pairs.id, pairs.seat("Mo"), player("Jo"), member=1, by=pairs.by)
    assert (pairs.totals, winners()) == ({"Ida & Jo": 10, "Mo & Lu": 2}, ["Ida", "Jo"])
    seating.give_seat(pairs.id, pairs.seat("Ida"), player("Jo"), by=pairs.by)
    assert list(pairs.totals) == ["Jo & Ida", "Mo & Lu"]
    for back in (0, 2, 4):
        pairs.undo(back)
    assert (pairs.totals, winners()) == ({"Ida & Kai": 10, "Jo & Lu": 2}, ["Ida", "Kai"])
    assert_settled(pairs.table)


def test_people_join_and_leave_teams(pairs):
    pairs.rounds((5, 1))
    refused("conflict", pairs.join, "Lu", 2)
    refused("conflict", seating.join_team, pairs.id, "Lu", pairs.seat("Ida"), by=pairs.by)
    assert "One team" in refused("table_size", pairs.leave, "Lu").message
    pairs.join("Mo", 2)
    for _twice in range(2):
        seating.join_team(pairs.id, "Nan", pairs.seat("Mo"), by=pairs.by)
        seating.leave_team(pairs.id, pairs.seat("Ida"), player("Kai").id, by=pairs.by)
    assert pairs.totals == {"Ida": 5, "Jo & Lu": 1, "Mo & Nan": 3}
    assert [change.summary for change in pairs.game.changes.all()[:2]] == [
        "Kai left the team Ida & Kai",
        "Nan joined Mo",
    ]
    pairs.leave("Nan")
    assert Partner.objects.count() == 1
    pairs.undo()
    pairs.leave("Lu")
    pairs.rounds((0, 9), first=2)
    assert pairs.places == {"Ida": 2, "Jo & Lu": None, "Mo & Nan": 1}


def test_a_team_keeps_its_size_once_it_has_bid(new_game):
    game = new_game(PAIRS, preset="spades")
    game.enter(1, "Ida", Play(Kind.BIDS, outcome=Bids((4, 0))))
    refusal = refused("conflict", seating.join_team, game.id, "Mo", game.seat("Ida"), by=game.by)
    assert "Round 1 was entered player by player" in refusal.message
    refused("conflict", seating.leave_team, game.id, game.seat("Ida"), player("Kai").id, by=game.by)


def test_teams_cannot_change_to_a_game_that_has_none(new_game):
    game = new_game("Ida+Kai Jo+Lu Mo+Nan", preset="spades")
    refused("no_teams", change_rules, game.id, {"preset": "oh-hell"}, by=game.by)


def test_partners_and_rivals_cannot_be_merged(pairs):
    assert (
        "as partners"
        in refused("sat_together", merge_players, player("Kai"), player("Ida")).message
    )
    assert (
        "partners"
        not in refused("sat_together", merge_players, player("Kai"), player("Lu")).message
    )


def test_a_partner_is_merged_and_that_undone(pairs):
    pairs.rounds((5, 1), (5, 1))
    kai = player("Kai")
    merge_players(kai, player("Kay"))
    assert (list(pairs.totals), winners()) == (["Ida & Kay", "Jo & Lu"], ["Ida", "Kay"])
    assert_settled(pairs.table)
    undo_merge(kai)
    assert (list(pairs.totals), winners()) == (["Ida & Kai", "Jo & Lu"], ["Ida", "Kai"])


def test_a_partner_is_renamed_on_open_pages_and_deleted_only_with_their_games(pairs, owner):
    owner.get(pairs.url)
    before = pairs.game.revision
    edit_player(player("Kai"), name="Kay", colour="red")
    assert pairs.game.revision > before
    assert "Ida &amp; Kay" in owner.get(pairs.url).text
    refused("player_in_games", delete_player, player("Kay"))
    games.set_deleted(pairs.id, True, by=pairs.by)
    delete_player(player("Kay"))
    assert (Game.objects.count(), Player.objects.count()) == (0, 3)


def test_a_partner_is_found_at_their_table_and_in_the_history(pairs, new_game):
    def found(names, exact=False):
        ids = [player(name).id for name in names.split()]
        return {game.id for game in search_games(Search(ids, exact, "", ""))}

    alone = new_game("Ida Jo")
    assert table_of("lu") == pairs.game
    assert [each.name for each in players_at_tables()] == ["Ida", "Jo", "Kai", "Lu"]
    assert (found("Kai Jo"), found("Ida Jo")) == ({pairs.id}, {pairs.id, alone.id})
    assert (found("Ida Jo", exact=True), found("Ida Jo Kai Lu", True)) == ({alone.id}, {pairs.id})
