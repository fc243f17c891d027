from datetime import date, timedelta

import pytest
from django.utils import timezone

from games.models import Game, Player
from games.selectors.stats import stats_for
from games.services.people.merging import merge_players
from games.services.people.players import find_or_add_player
from games.services.totals import log_result, set_totals
from games.tests.support.open_form import OpenForm, said
from games.tests.support.tables import Scorer, refused

LOG = "/games/log"
CATAN = {"game": "by-name", "name": "Catan", "wins": "high"}


@pytest.fixture
def ids(db):
    return {name: find_or_add_player(name).id for name in ("Ann", "Ben", "Cleo", "Dev")}


@pytest.fixture
def scorer(joined, ids):
    return joined("scorer", "Ben")


@pytest.fixture
def typed(ids):
    def fields(plays="", won="", **totals):
        named = {"plays": plays.split(), "won": won.split()}
        ticks = {key: [ids.get(name, name) for name in names] for key, names in named.items()}
        return ticks | {f"total-{ids.get(name, name)}": total for name, total in totals.items()}

    return fields


def log(client, **fields):
    return OpenForm(client, LOG).press("Log the result", **fields)


def logged(reply):
    assert reply.status_code == 302, said(reply)
    return Scorer(reply.url.rpartition("/")[2], reply.wsgi_request.device)


def test_a_winner_alone_counts_tonight_and_in_the_stats(scorer, typed):
    form = OpenForm(scorer, LOG)
    fields = CATAN | typed("Ann Ben", won="Cleo") | {"wins": ""}
    form.press_twice("Log the result", **fields)
    game = Scorer(Game.objects.get().id, scorer.device)
    assert game.places == {"Ann": 2, "Ben": 2, "Cleo": 1}
    assert set(game.totals.values()) == {None}
    assert "Catan" in said(scorer.get(f"/nights/{game.game.night}"))
    wins = {row.player.name: row.standing.wins for row in stats_for("points:catan").rows}
    assert wins == {"Cleo": 1, "Ann": 0, "Ben": 0}


def test_totals_alone_with_someone_new_on_a_past_date(scorer, typed):
    fields = typed(Ann="7", Ben="-2", new0="4") | {"name-new0": "Zoë", "wins": "low"}
    game = logged(log(scorer, **CATAN | fields, when="earlier", date="24 Dec 2019"))
    assert game.places == {"Ann": 3, "Ben": 1, "Zoë": 2}
    assert (game.game.night, any(seat.won for seat in game.table.seats)) == ("2019-12-24", False)


def test_last_night_is_the_one_before_tonight(scorer, typed):
    fields = CATAN | typed("Ann", won="Ben")
    nights = [logged(log(scorer, **fields, when=when)).game.night for when in ("", "last-night")]
    assert date.fromisoformat(nights[0]) - date.fromisoformat(nights[1]) == timedelta(days=1)


@pytest.mark.parametrize(("answer", "first"), [("Ann", "Ann"), ("Ben", "Ben")])
def test_a_contradiction_is_asked_about_after_a_future_date(scorer, typed, answer, first):
    ahead = (timezone.localdate() + timedelta(days=9)).isoformat()
    fields = CATAN | typed(won="Ann", Ann="8", Ben="10") | {"when": "earlier", "date": ahead}
    dated = log(scorer, **fields)
    assert "in the future" in said(dated)
    asked = OpenForm(scorer, dated).press("Log the result", future_date=ahead)
    assert "ticked for Ann, but these totals put Ben first" in said(asked)
    page = OpenForm(scorer, asked)
    assert page.press(f"Log a win for {answer}", **typed(won="Ann", Ann="9")).status_code == 422
    game = logged(page.press(f"Log a win for {answer}"))
    assert (game.places[first], game.totals) == (1, {"Ann": 8, "Ben": 10})


def test_a_tie_break_and_a_shared_win_are_not_asked_about(scorer, typed):
    game = logged(log(scorer, **CATAN | typed(won="Ann", Ann="8", Ben="8")))
    assert game.places == {"Ann": 1, "Ben": 2}
    game = logged(log(scorer, **CATAN | typed("Cleo", won="Ann Ben")))
    assert game.places == {"Ann": 1, "Ben": 1, "Cleo": 3}


def test_phase_10_goes_to_the_one_who_is_named(scorer, typed):
    totals = {"Ann": "120", "Ben": "85"}
    assert "Totals alone don't decide" in said(log(scorer, game="phase-10", **typed(**totals)))
    game = logged(log(scorer, game="phase-10", **typed(won="Ann", **totals)))
    OpenForm(scorer, f"{game.url}/totals").press("Save the totals", **{game.seat("Ben"): "90"})
    assert (game.places["Ann"], game.totals["Ben"]) == (1, 90)


@pytest.mark.parametrize(
    ("ticks", "others", "cause"),
    [
        ({"plays": "Ann Ben"}, {}, "Say who won, or give the totals."),
        ({"won": "Ann"}, {"name-new0": ""}, "at least two"),
        ({"won": "Ann"}, {"game": ""}, "Pick the game"),
        ({"won": "Ann"}, {"name": " "}, "Type the name of the game."),
        ({"won": "Ann"}, {"name": "x" * 61}, "at most 60"),
        ({"won": "Ann"}, {"name-new0": "ann"}, "Ann can have only one seat."),
        ({"won": "Ann", "new1": "3"}, {}, "has no name yet"),
        ({"Ann": "1.5"}, {}, "Ann: “1.5” is not a score."),
        ({"Ann": "1000001"}, {}, "at most 1,000,000"),
        ({"Ann": "3"}, {}, "There is no total for Zoë."),
        ({"Ann": "3", "new0": "4"}, {"wins": ""}, "highest or the lowest total win Catan"),
        ({"won": "Ann"}, {"when": "earlier", "date": "soon"}, "“soon” is not a date"),
        ({"won": "Ann"}, {"when": "earlier"}, "Type the date"),
        ({"won": "Ann"}, {"game": "oh-hell"}, "3 to 7 players, not 2"),
    ],
)
def test_a_refusal_names_its_cause_and_loses_nothing(scorer, typed, ticks, others, cause):
    reply = log(scorer, **CATAN | {"name-new0": "Zoë"} | typed(**ticks) | others)
    assert (reply.status_code, cause in said(reply)) == (422, True), said(reply)
    again = OpenForm(scorer, reply).press("Log the result")
    kept, sent = (dict(each.wsgi_request.POST.lists()) for each in (again, reply))
    assert all(
        kept[key] == values for key, values in sent.items() if any(values) and "csrf" not in key
    )
    assert (Game.objects.count(), Player.objects.count()) == (0, 4)


def test_teams_sit_opposite_or_are_picked(scorer, typed, ids):
    euchre = {"game": "euchre", "in_teams": "on"}
    order = " ".join(ids[name] for name in ("Dev", "Ann", "Ben", "Cleo"))
    game = logged(log(scorer, **euchre, **typed("Ann Ben Cleo Dev", won="team2"), order=order))
    assert game.places == {"Dev & Ben": 2, "Ann & Cleo": 1}
    teams = {"team1": [ids["Ann"], ids["Ben"]], "team2": [ids["Cleo"], ids["Dev"]]}
    game = logged(log(scorer, **euchre | teams | typed(team1="10", team2="6")))
    assert game.totals == {"Ann & Ben": 10, "Cleo & Dev": 6}
    for slip, cause in (
        ({"team2": [ids["Ann"], ids["Dev"]]}, "Ann is on two teams"),
        ({"team2": [ids["Cleo"]], "plays": ids["Dev"]}, "Pick a team for Dev."),
        ({"won": "team3"}, "Team 3 has a result but no players."),
    ):
        assert cause in said(log(scorer, **euchre | teams | {"won": "team1"} | slip))


def test_a_page_that_has_logged_one_result_asks_before_another(scorer, typed):
    page = OpenForm(scorer, LOG)
    first = logged(page.press("Log the result", **CATAN | typed("Ann", won="Ben")))
    asked = page.press("Log the result", **CATAN | typed("Ben", won="Ann"))
    assert (asked.status_code, f"{first.url}/totals" in asked.text) == (409, True)
    OpenForm(scorer, asked).press_twice("Log this as another game")
    assert Game.objects.count() == 2


def test_players_who_were_deleted_or_merged_meanwhile(scorer, typed, ids):
    page = OpenForm(scorer, LOG)
    Player.objects.filter(id=ids["Dev"]).delete()
    reply = page.press("Log the result", **CATAN | typed("Ann Dev", won="Ben"))
    assert "has just been deleted" in said(reply)
    merge_players(*(Player.objects.get(name=name) for name in ("Cleo", "Ann")))
    game = logged(page.press("Log the result", **CATAN | typed("Ben", won="Cleo")))
    assert game.places == {"Ben": 2, "Ann": 1}


def test_a_game_is_offered_once_by_name_with_its_settings_however_old(scorer, typed, new_game):
    golf = {"preset": "points", "name": "Golf", "length": 9}
    for played_on in ("2001", "2002"):
        new_game(played_on=played_on, **golf)
    new_game(preset="points", name="hearts", target=50)
    for _ in range(41):
        new_game()
    assert scorer.get(LOG).text.count("<bdi>Golf</bdi>") == 1
    assert scorer.get(LOG).text.count("<bdi>Hearts</bdi>") == 1
    own = scorer.get("/games/new").context["offers"].own()
    assert [(each.title, each.line) for each in own] == [("Hearts", "To 50"), ("Golf", "9 rounds")]
    totals = typed(Ann="3", Ben="5")
    for named in ({"game": "points:golf"}, {"game": "by-name", "name": "GOLF"}):
        game = logged(log(scorer, **named, **totals))
        assert (golf.items() <= game.game.rules.items(), game.places["Ann"]) == (True, 1)


def test_a_scorer_takes_back_a_logged_result_and_nothing_else(scorer, owner, typed, new_game, ids):
    page, fields = OpenForm(scorer, LOG), CATAN | typed("Ann", won="Ben")
    game = logged(page.press("Log the result", **fields))
    assert f"{game.url}/take-back" in scorer.get(f"{game.url}/totals").text
    stale = OpenForm(scorer, f"{game.url}/take-back")
    set_totals(game.id, {}, [game.seat("Ann")], by=game.by)
    corrected = stale.press("Take it back")
    assert corrected.status_code == 409
    assert "taken back" in said(OpenForm(scorer, corrected).press_twice("Take it back"))
    assert not stats_for().results
    assert "Catan" in said(owner.get("/games/deleted"))
    assert logged(page.press("Log the result", **fields)).id != game.id

    played = new_game()
    scorer.post(f"{played.url}/take-back")
    assert not played.game.deleted


@pytest.mark.parametrize(
    ("totals", "winners", "code", "cause"),
    [
        (None, None, "bad_result", "Say who won"),
        ([None, None], [], "bad_result", "Say who won"),
        ([1, 2, 3], None, "bad_result", "2 of them, not 3"),
        ([], [0], "bad_result", "2 of them, not 0"),
        (None, [2], "bad_result", "numbered 0 to 1"),
        (None, [-1], "bad_result", "no seat -1"),
        ([0, -1_000_001], None, "over_limit", "1,000,000"),
    ],
)
def test_the_service_refuses(scorer, totals, winners, code, cause):
    seats = [[player] for player in Player.objects.all()[:2]]
    result = {"totals": totals, "winners": winners, "by": scorer.device}
    assert cause in refused(code, log_result, seats, {"preset": "points"}, **result).message


def test_who_wins_is_asked_with_a_games_first_totals_however_often_it_was_logged(scorer, typed):
    logged(log(scorer, game="by-name", name="Golf", **typed("Ann Ben", won="Ann")))
    for picked in ({"game": "by-name", "name": "golf"}, {"game": "points:golf"}):
        reply = log(scorer, **picked, **typed(Ann="10", Ben="60"))
        assert "Does the highest or the lowest total win Golf?" in said(reply)
    for wins in ("low", ""):
        game = logged(log(scorer, game="points:golf", wins=wins, **typed(Ann="10", Ben="60")))
        assert game.places == {"Ann": 1, "Ben": 2}


def test_a_date_is_corrected_in_the_words_that_it_was_logged_in(scorer, typed):
    game = logged(log(scorer, **CATAN, **typed("Ann Ben", won="Ann")))
    for text, stored in (("31 Dec 2025", "2025-12-31"), ("30 Feb 2019", "2025-12-31")):
        OpenForm(scorer, f"{game.url}/manage/date").press("Save the date", played_on=text)
        assert game.game.played_on == stored
