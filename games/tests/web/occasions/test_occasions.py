import datetime
import re

import pytest
from django.utils import timezone

from games.models import Game, Occasion, ShareLink
from games.models.ids import new_id
from games.services.gatherings.nights import tonight
from games.services.gatherings.occasions import save_occasion
from games.tests.support.open_form import OpenForm, said
from scoreboard.backups.carry_over import carry_over, read_present

GOLF = {"preset": "points", "name": "Golf", "length": 1}
DAYS = {"first_night": "2019-12-24", "last_night": "2019-12-26"}


@pytest.fixture
def christmas(new_game):
    new_game("Ann Ben Cleo Dev Eve", played_on="2019-12-24", **GOLF).rounds((1, 2, 3, 4, 5))
    new_game("Ann Ben Cleo Dev", played_on="2019-12-25", **GOLF).rounds((3, 4, 1, 2))
    new_game("Secretname Ann", played_on="2019-12-27", **GOLF).rounds((1, 2))
    return save_occasion(new_id(), title="Christmas <i>2019", **DAYS)


def test_its_page_has_the_champion_the_standings_and_its_nights(christmas, joined):
    page = said(joined("viewer").get(christmas.get_absolute_url()))
    assert "Christmas <i>2019 24 to 26 December 2019" in page
    assert "Cleo is the champion After 2 games" in page
    assert "1 C Cleo 3rd of 5, 1st of 4 62 2 A Ann 1st of 5, 3rd of 4 58" in page
    assert "the share of rivals that you finished ahead of" in page
    assert "25 December 2019 › C Cleo wins Golf" in page
    assert "Secretname" not in page


def test_history_and_its_nights_lead_to_it_and_home_does_while_it_is_on(christmas, owner, new_game):
    paths = ("/history", "/occasions", "/nights/2019-12-25", "/nights/2019-12-27", "/")
    found = [christmas.get_absolute_url() in owner.get(path).text for path in paths]
    assert found == [True, True, True, False, False]
    today = tonight().isoformat()
    save_occasion(new_id(), title="Reunion", first_night=today, last_night=today)
    new_game("Ann Ben Cleo", **GOLF).rounds((1, 1, 2))
    assert "Reunion Ann and Ben lead" in said(owner.get("/"))


def test_a_tie_shares_the_title(owner, new_game):
    for scores in ((1, 2), (2, 1)) * 3:
        new_game("Ann Ben", played_on="2019-12-24", **GOLF).rounds(scores)
    page = said(owner.get(save_occasion(new_id(), title="Eve", **DAYS).get_absolute_url()))
    assert "Ann and Ben share the title" in page
    assert "1 B Ben 1st of 2 ×3, 2nd of 2 ×3 50" in page


def test_it_is_named_from_a_night_once_however_often_it_is_sent(joined, new_game):
    for day in (22, 24, 25, 26):
        new_game(played_on=f"2019-12-{day}")
    scorer = joined("scorer")
    [path] = re.findall(r'href="(/occasions/new.*?)"', scorer.get("/nights/2019-12-25").text)
    OpenForm(scorer, path).press_twice("Save the occasion", title="Christmas")
    assert list(Occasion.objects.values("title", *DAYS)) == [{"title": "Christmas", **DAYS}]


@pytest.mark.parametrize(
    ("first", "last", "cause"),
    [
        ("2020-01-02", "2020-01-01", "end on 1 January 2020, before it begins on 2 January 2020"),
        ("2020-02-30", "2020-03-01", "“2020-02-30” is not a day of the calendar"),
        ("2020-02", "2020-03-01", "“2020-02” is not a day of the calendar"),
        ("", "2020-03-01", "Say on which day it begins"),
        ("2020-01-01", "2200-01-01", "a year at most"),
        ("2019-12-26", "2019-12-31", "overlap “Christmas <i>2019”, which runs from 24 December"),
        ("2019-12-01", "2019-12-31", "overlap"),
    ],
)
def test_impossible_days_are_refused_and_nothing_typed_is_lost(
    christmas, owner, first, last, cause
):
    typed = {"title": "New Year", "first_night": first, "last_night": last, "note": "Bring cake"}
    reply = OpenForm(owner, "/occasions/new").press("Save the occasion", **typed)
    assert (reply.status_code, Occasion.objects.count()) == (422, 1)
    assert cause in said(reply)
    assert {key: OpenForm(owner, reply).value(key) for key in typed} == typed


def test_a_stale_page_overwrites_nothing_and_removing_keeps_the_games(christmas, owner):
    first, second = (OpenForm(owner, f"{christmas.get_absolute_url()}/edit") for _ in range(2))
    first.press_twice("Save the occasion", last_night="2019-12-27")
    stale = second.press("Save the occasion", title="Yule")
    assert stale.status_code == 409
    OpenForm(owner, stale).press("Save the occasion")
    assert list(Occasion.objects.values_list("title", "last_night")) == [("Yule", "2019-12-27")]
    first.press_twice("Remove it, and keep its games")
    assert (Occasion.objects.count(), Game.objects.count()) == (0, 3)
    gone = second.press("Save the occasion", title="Noel")
    assert "Someone has removed this occasion" in said(gone)
    OpenForm(owner, gone).press("Save the occasion")
    assert Occasion.objects.get().title == "Noel"


def test_it_is_shared_as_a_night_is(christmas, owner, joined):
    url = christmas.get_absolute_url()
    page = owner.post(f"{url}/share", follow=True)
    assert (
        "Cleo is the champion, 2 games\n\n1. Cleo: 62 (3rd of 5, 1st of 4)" in page.context["text"]
    )
    link = re.search(r"/s/\w+", page.text)[0]
    shown = joined().get(link)
    assert "Eve 5th of 5 33" in said(shown)
    assert not re.search("Secretname|<i>2019|<a [^>]*href", shown.text)
    assert owner.get(f"{url}/picture.png").content.startswith(b"\x89PNG")
    owner.post(f"{url}/remove")
    assert joined().get(link).status_code == 404


def test_new_years_eve_stays_in_its_year(owner, new_game):
    game = new_game(played_on="2019-12-31", **GOLF)
    one_in_the_morning = timezone.make_aware(datetime.datetime.fromisoformat("2020-01-01 01:00"))
    Game.objects.update(started_at=one_in_the_morning, played_on="2020-01-01")
    game.rounds((1, 2, 3))
    assert "31 December 2019 › A Ann wins" in said(owner.get("/history?year=2019"))
    assert "2020" not in said(owner.get("/history")) + said(owner.get("/"))


def test_a_restore_from_before_it_drops_its_link(christmas, owner):
    owner.post(f"{christmas.get_absolute_url()}/share")
    present = read_present()
    carry_over(present)
    assert ShareLink.objects.get().occasion == christmas
    Occasion.objects.all().delete()
    carry_over(present)
    assert not ShareLink.objects.exists()
