"""NUL and half surrogates, which PostgreSQL raises on, reach no query."""

import pytest
from django.db import connection

from games.models import Player

FORM = "application/x-www-form-urlencoded"


@pytest.fixture(autouse=True)
def as_strict_as_postgres(db):
    def check(execute, statement, values, *rest):
        assert b"\0" not in "".join(map(str, values or ())).encode()
        return execute(statement, values, *rest)

    with connection.execute_wrapper(check):
        yield


@pytest.mark.parametrize("path", ["/tv?game=%00", "/history?player=a%00b", "/stats?%00=1"])
def test_in_a_query(owner, path):
    refused = owner.get(path)
    assert (refused.status_code, "control character" in refused.text) == (422, True)


def test_in_a_form(owner):
    assert owner.post("/players", {"name": "A\0nn"}).status_code == 422
    assert owner.post("/players", "name=A%00nn", FORM).status_code == 422
    assert not Player.objects.exists()


def test_in_a_path_or_in_json(api, new_game):
    game = new_game(preset="points")
    cell, entry = f"games/{game.id}/rounds/1/seats/", {"op": "1", "revision": 0, "points": 1}
    assert api("get", "games/%00").json()["error"]["code"] == "not_found"
    assert api("put", cell + "%00", entry).status_code == 404
    for text in ("a\0", "a\ud800"):
        for field in ("op", "note"):
            assert api("put", cell + game.seat("Ann"), entry | {field: text}).status_code == 422
        rules = {"preset": "points", "name": text}
        for body in ({"players": [text, "B"]}, {"players": ["A", "B"], "rules": rules}):
            assert api("post", "games", body).status_code == 422


@pytest.mark.parametrize("charset", ["utf-7", "unicode_escape", "utf-16"])
def test_no_charset_spells_a_surrogate(owner, charset):
    reply = owner.get(
        "/tv?game=%2B2AA-%5Cud800%ED%A0%80", CONTENT_TYPE=f"{FORM}; charset={charset}"
    )
    assert reply.status_code == 200


def test_a_cookie_is_ignored_and_shuts_nobody_out(owner, settings):
    own = owner.cookies[settings.DEVICE_COOKIE_NAME].OutputString()
    reply = owner.get("/", HTTP_COOKIE=f'scoreboard_0="\\000"; messages="\\000"; {own}')
    assert (reply.status_code, len(reply.wsgi_request.COOKIES)) == (200, 1)
