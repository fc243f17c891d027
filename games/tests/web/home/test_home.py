import re
from datetime import timedelta

import pytest
from django.utils import timezone
from django.utils.html import strip_tags

from games.models import Game
from games.services.games import abandon_game
from games.services.gatherings.nights import describe_night
from games.services.people.players import find_or_add_player
from games.services.starting import start_game
from games.services.totals import set_totals
from games.tests.support.files import imported
from games.tests.support.tables import Scorer

ONE_ROUND = {"preset": "points", "name": "Golf", "length": 1}


def words(client, path="/"):
    return " ".join(strip_tags(client.get(path).text).split())


def test_an_empty_site_says_what_to_do_first(joined):
    assert "Tap New game" in words(joined("scorer"))
    assert "New game" not in words(joined("viewer"))


@pytest.mark.parametrize(
    ("scores", "said"),
    [
        (None, "round 1 of 11 Ann, Ben and Cleo have just begun. Back"),
        ((9, 0, 4), "round 2 of 11 Ben leads Cleo by 4. You are 3rd."),
        ((5, 0, 5), "Ben leads Ann and Cleo by 5. You are joint 2nd."),
        ((0, 0, 7), "Ann and Ben lead Cleo by 7. You are joint 1st."),
        ((0, 0, 0), "Ann, Ben and Cleo are level."),
    ],
)
def test_who_leads_and_where_you_stand(joined, new_game, scores, said):
    new_game().rounds(*filter(None, [scores]))
    assert said in words(joined("scorer", "ann"))


def test_tonights_tables_come_first_and_your_own_before_the_others(joined, new_game):
    old, own, other = new_game("Ann Ben"), new_game("Ann Cleo"), new_game("Dev Eve")
    Game.objects.filter(id=old.id).update(started_at=timezone.now() - timedelta(days=7))
    page = joined("scorer", "Ann").get("/").text
    assert re.findall(r'class="button( primary)?" href="(/games/\w+)"', page) == [
        (" primary", own.url),
        ("", other.url),
        ("", "/games/new"),
        ("", "/games/log"),
        ("", old.url),
    ]


def test_finished_games_go_by_place_under_their_night(owner, new_game):
    owner.post("/family-name", {"name": "The Lins"})
    new_game(played_on="2009", **ONE_ROUND).rounds((3, 9, 3))
    new_game(played_on="2019-12-24", **ONE_ROUND).rounds((30, 12, 5))
    abandon_game(new_game(played_on="2019-12-24").id, by=owner.device)
    describe_night("2019-12-24", title="Christmas Eve", place="", note="")
    home = words(owner)
    assert "The Lins 2 games since 2009" in home
    assert "Christmas Eve 24 December 2019 · 2 games › 3-13 Abandoned Ann 0 Ben 0" in home
    assert "Ann and Cleo win Golf 3 each 1st Ann 3 1st Cleo 3 3rd Ben 9" in home
    for path in ("/", "/history", "/nights/2019-12-24"):
        assert "Cleo wins Golf 5, by 7 1st Cleo 5 2nd Ben 12 3rd Ann 30" in words(owner, path)


def test_a_personal_best_needs_a_few_games_to_beat(owner, new_game):
    said = []
    for total in (20, 19, 18, 17, 16, 15, 15):
        new_game("Ann Ben", **ONE_ROUND).rounds((total, 50))
        said.append(bool(owner.get("/").context["last_nights"][0].games[0][1]))
    assert said == [False] * 5 + [True, False]


def test_a_winner_named_against_the_totals_has_no_margin(owner):
    imported("Date,Ann,Ben\n2009-04-13,50,70\n", scores="totals")
    game = Game.objects.get()
    ann, ben = game.seats.all()
    set_totals(game.id, {ann.id: 50, ben.id: 70}, [ben.id], by=owner.device)
    assert re.search(r"Ben wins \S+ 1st Ben 70 2nd Ann 50", words(owner))


def test_teams_lead_and_win_in_the_plural_and_a_partner_has_a_place(joined, owner):
    teams = [["Ann", "Cleo"], ["Ben", "Dev"]]
    game = Scorer.start(owner.device, teams, preset="points", name="Golf", length=2).rounds((1, 5))
    home = words(joined("viewer", "Dev"))
    assert "Ann &amp; Cleo lead Ben &amp; Dev by 4. You are 2nd." in home
    game.rounds((1, 1), first=2)
    assert "Ann &amp; Cleo win Golf 2, by 4 1st Ann &amp; Cleo 2" in words(owner)
    assert "1 C Cleo 1st of 2 67 3 B Ben 2nd of 2 33" in words(owner, f"/nights/{game.game.night}")


def test_a_gap_in_points_is_not_given_where_phases_decide(owner, new_game):
    game = new_game("Ann Ben", preset="phase-10", phases=2).rounds(("out", 20))
    assert "Ann leads Ben. " in words(owner)
    game.rounds(("out", 20), first=2)
    assert "Ann wins Phase 10 1st Ann 0 2nd Ben 40" in words(owner)


def test_a_result_with_only_a_winner_shows_no_totals(owner):
    seats = [[find_or_add_player(name)] for name in ("Ann", "Ben", "Cleo")]
    rules = {"preset": "points", "name": "Catan"}
    game = start_game(seats, rules, by=owner.device, result=([None] * 3, {1}))
    assert "Ben wins Catan 1st Ben Ann Cleo" in words(owner)
    assert "Rematch" not in words(owner)
    assert "2 A Ann joint 2nd of 3 42" in words(owner, f"/nights/{game.night}")
    text = owner.get(f"{game.get_absolute_url()}/share").context["text"]
    assert text.endswith("\n\n1. Ben\n2. Ann\n2. Cleo")
