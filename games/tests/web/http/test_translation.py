"""With a made-up language whose every sentence is the English one in brackets."""

import io
import json
from functools import cache

import pytest
from babel.messages import Catalog, extract, mofile
from django.conf import settings as django_settings
from django.utils import translation
from django.utils.translation.template import templatize

from games.models import Change, Game
from games.services.games import end_early
from games.tests.support.files import exported
from games.tests.support.tables import Scorer

LANGUAGE = "eo"
SPEAKS = {"Accept-Language": LANGUAGE}
KEYWORDS = extract.DEFAULT_KEYWORDS | {"gettext_noop": None, "gettext_lazy": None}


def sources(folder, pattern):
    paths = (django_settings.ASSETS / folder).rglob(pattern)
    return [path.read_text("utf-8") for path in paths if "tests" not in path.parts[-5:-1]]


@cache
def compiled(domain):
    method, texts = "javascript", sources("static/js", "*.js")
    if domain == "django":
        templates = [templatize(text) for text in sources("templates", "*.html")]
        # One call a line, as what is left of a template is not indented as Python would be.
        lines = ["\n".join(map(str.strip, text.splitlines())) for text in templates]
        method, texts = "python", [*sources("games", "*.py"), *lines]
    catalog = Catalog(LANGUAGE, fuzzy=False)
    for text in texts:
        for _, english, _, context in extract.extract(method, io.BytesIO(text.encode()), KEYWORDS):
            is_plural = isinstance(english, tuple)
            marked = tuple(f"⟦{each}⟧" for each in english) if is_plural else f"⟦{english}⟧"
            catalog.add(english, marked, context=context)
    mofile.write_mo(file := io.BytesIO(), catalog)
    return file.getvalue()


@pytest.fixture(autouse=True)
def made_up_language(settings, tmp_path):
    (folder := tmp_path / LANGUAGE / "LC_MESSAGES").mkdir(parents=True)
    for domain in ("django", "djangojs"):
        (folder / f"{domain}.mo").write_bytes(compiled(domain))
    settings.LANGUAGES = [*settings.LANGUAGES, (LANGUAGE, "Made up")]
    settings.LOCALE_PATHS = [tmp_path]
    yield
    translation.deactivate()


def test_the_rules_refuse_in_the_language_of_the_request(owner, new_game):
    fields = {"op": "1", "revision": 0, "kind": "leftovers", "text": "K", "buys": 1}
    path, headers = new_game().cell_url(1, "Ann"), {"Accept": "application/json"}
    said = [owner.post(path, fields, headers=headers | each).json() for each in (SPEAKS, {})]
    english = "Buys are switched off in this game's rules."
    assert [reply["error"]["message"] for reply in said] == [f"⟦{english}⟧", english]


def test_each_language_has_its_own_cached_pages(owner, new_game):
    game = new_game().rounds((0, 5, 9))
    end_early(game.id, by=game.by)
    marked = {
        f"{game.url}/live": "⟦Ended after round 1⟧",
        "/tv/live": "⟦3-13⟧",
        "/history": "<strong>⟦Ann wins ⟦3-13⟧⟧",
        "/stats": "⟦1 round⟧",
        "/nowhere": "⟦Go to the games⟧",
    }
    for path, words in marked.items():
        english, made_up, again = (owner.get(path, headers=each).text for each in ({}, SPEAKS, {}))
        assert (words in made_up, "⟦" in english + again) == (True, False), path


def test_nothing_stored_or_exported_is_in_the_writers_language(owner):
    with translation.override(LANGUAGE):
        for rules in ({"ace_high": True}, {"preset": "points"}):
            game = Scorer.start(owner.device, ["Ann", "Ben"], **rules).rounds((0, "sat"))
            end_early(game.id, by=game.by)
        files = exported("csv").decode(), json.loads(exported("json"))
    assert "⟦" not in repr([*Game.objects.values(), *Change.objects.values(), files])


def test_scripts_get_their_sentences_unless_the_page_is_english(owner):
    assert "/messages.js" not in owner.get("/").text
    page = owner.get("/", headers=SPEAKS).text
    assert (f'<html lang="{LANGUAGE}">' in page, 'src="/messages.js"' in page) == (True, True)
    script = owner.get("/messages.js", headers=SPEAKS).text
    assert json.dumps("⟦{count} scores not sent yet.⟧") in script
