"""A family is its own folder on each side, and a line in each registry. Nothing else knows it."""

import html
import json
import re
from dataclasses import asdict, dataclass

import pytest
from django import forms

from games.models import Game
from games.rules.errors import Refusal
from games.rules.family import Preset, Rules
from games.rules.play import Kind
from games.rules.presets import PRESETS, rules_from_text
from games.services.people.players import find_or_add_player
from games.tests.support.files import exported, forget_everything, imported
from games.tests.support.tables import Scorer
from games.web.families.family import Can, Family
from games.web.families.guide_blocks import Fact, sections
from games.web.families.parts import Part
from games.web.families.questions import Answer, RefereeQuestion, cards_picture
from games.web.families.registry import FAMILIES
from games.web.families.rules_form import RulesForm


@dataclass(frozen=True)
class DiceRules(Rules):
    """Two throws each, the highest total wins, and the top face counts double."""

    family = "dice"
    title = "Dice"
    high_wins = True
    kinds = (Kind.POINTS,)
    length = 2

    preset: str = "dice"
    faces: int = 6

    def as_json(self):
        return asdict(self)

    def refuse(self, number, play):
        super().refuse(number, play)
        if not 1 <= play.typed <= self.faces:
            raise Refusal("no_such_face", f"The die has {self.faces} faces.")

    def score_played(self, number, plays):
        return {k: p.typed * 2 if p.typed == self.faces else p.typed for k, p in plays.items()}

    def tally(self, number, plays):
        return [(key, "top_faces") for key, play in plays.items() if play.typed == self.faces]


class DiceForm(RulesForm):
    template_name = "families/rules.html"
    faces = forms.IntegerField(label="Faces of the die")


def is_top(rules, asked):
    return Answer("Top" if int(asked.texts[0]) == rules.faces else "No", "", cards_picture(()))


class Dice(Family):
    title = "Dice games"
    rules_form = DiceForm
    can = (Can.ADJUST,)
    figures_template = "dice/figures.html"
    entry_label = "The face that came up"
    referee_questions = {"top": RefereeQuestion("Is it the top?", "Type it.", is_top)}  # noqa: RUF012

    def guide(self, *, decks_chosen):
        return sections({"The aim": [Fact(f"Throw a {self.rules.faces}.", brief=True)]})

    def pad_data(self):
        return {"faces": self.rules.faces}

    def entry_detail(self, number, play):
        return Part("dice/throw.html", {"face": play.typed})


@pytest.fixture(autouse=True)
def registered(monkeypatch, settings, tmp_path):
    preset = Preset("Dice", "Two throws each", "dice", lambda given, _: DiceRules(**given))
    monkeypatch.setitem(PRESETS, "dice", preset)
    monkeypatch.setitem(FAMILIES, "dice", Dice)
    (tmp_path / "dice").mkdir()
    (tmp_path / "dice" / "figures.html").write_text("Top faces: {{ counts.top_faces }}")
    (tmp_path / "dice" / "throw.html").write_text("<i>threw a {{ face }}</i>")
    [engine] = settings.TEMPLATES
    settings.TEMPLATES = [engine | {"DIRS": [*engine["DIRS"], tmp_path]}]
    yield
    rules_from_text.cache_clear()


def test_from_set_up_through_the_pad_to_the_result_and_the_stats(owner):
    ann, ben = (find_or_add_player(name).id for name in ("Ann", "Ben"))
    assert "Two throws each" in owner.get("/games/new").text
    assert "Faces of the die" in owner.post("/games/new", {"choice": "dice"}).text
    chosen = {"choice": "dice", "drawn_for": "dice", "rules-faces": 8, "players": [ann, ben]}
    table = owner.post("/games/new", {**chosen, "act": "start"}, follow=True)
    game = Scorer(Game.objects.get().id, owner.device)

    pad = json.loads(html.unescape(re.search('id="pad-data" hidden>(.*?)<', table.text)[1]))
    assert (pad["faces"], pad["can"], pad["modes"]) == (8, ["adjust"], {"points": "Number"})
    assert "The face that came up" in owner.get(game.cell_url(1, "Ann")).text

    def throw(number, name, face):
        fields = {"op": f"{number}{name}", "revision": 0, "kind": "points", "text": face}
        json_please = {"Accept": "application/json"}
        return owner.post(game.cell_url(number, name), fields, headers=json_please).json()

    assert throw(1, "Ann", 9)["error"]["message"] == "The die has 8 faces."
    throws = [(1, "Ann", 8), (1, "Ben", 7), (2, "Ann", 1), (2, "Ben", 7)]
    assert [throw(*each)["points"] for each in throws] == [16, 7, 1, 7]

    result = owner.get(game.url).text
    assert ("Ann wins" in result, "by 3 points" in result) == (True, True)
    assert "<i>threw a 8</i>" in owner.get(f"{game.url}/rounds/1").text
    assert "Dice, 2 rounds, our own faces" in owner.get("/stats").text
    assert "Top faces: 1" in owner.get(f"/players/{ann}").text
    assert "Throw a 8." in owner.get(f"/rules/{game.id}").text
    assert "Dice games" in owner.get("/rules").text
    assert ">Top</strong>" in owner.get("/referee", {"rules": game.id, "cards": 8}).text

    archive = exported("json")
    forget_everything()
    imported(archive)
    assert game.totals == {"Ann": 17, "Ben": 14}
