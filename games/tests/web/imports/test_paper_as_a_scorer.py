import re

from games.models import Game, Import, Player
from games.tests.support.open_form import OpenForm, said

SHEET = {"rules": "hearts", "name": ["Ann", "Ben"], "seat0": ["26", "90"], "seat1": ["0", "4"]}


def links(reply):
    return set(re.findall(r'<a [^>]*href="(/[^"]*)"', reply.text))


def test_a_scorer_types_in_a_sheet_and_takes_it_out_again(joined):
    scorer = joined("scorer")
    assert "/import/paper" in links(scorer.get("/games/log"))
    form = OpenForm(scorer, "/import/paper")
    saved = form.press_twice("Save the game", **SHEET)
    assert Game.objects.get().game_type == "hearts"
    [address] = [link for link in links(saved) if link.startswith("/import/paper/")]
    result = OpenForm(scorer, address)
    for link in links(saved) | links(result.reply):
        assert scorer.get(link).status_code == 200, link
    assert "undone" in said(result.press_twice("Remove 1 game"))
    assert (Game.all_objects.count(), Player.objects.count()) == (0, 0)
    form.press("Save the game", **SHEET)
    assert Game.objects.count() == 1


def test_a_files_import_stays_the_owners(joined):
    scorer = joined("scorer")
    job = Import.objects.create(name="From paper: 2019", size=0, state="done")
    for send in (scorer.get, scorer.post):
        assert send(f"/import/paper/{job.id}").status_code == 404
    assert scorer.post(f"/imports/{job.id}/undo").status_code == 403
    assert Import.objects.get().state == "done"


def test_a_column_with_two_names_is_a_team(joined):
    form = OpenForm(joined("scorer"), "/import/paper")
    twice = form.press("Save the game", **SHEET | {"name": ["Ida & Kai", "Jo + ida"]})
    assert "ida is in this game twice" in said(twice)
    form.press("Save the game", **SHEET | {"name": ["Ida & Kai", "Jo+Lu"]})
    teams = [list(map(str, seat.players)) for seat in Game.objects.get().seats.all()]
    assert teams == [["Ida", "Kai"], ["Jo", "Lu"]]
