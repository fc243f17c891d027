"""Wrong guesses at join links and share links."""

import pytest
from django.db.models import F

from games.models import Invite, ShareLink, WrongGuess
from games.services.access.devices import invite_token, offer_invite
from games.services.access.rate_limits import MOST_FROM_ONE, WINDOW
from games.services.access.share_links import share, share_token

BARRED = [404] * MOST_FROM_ONE + [429]


@pytest.fixture(params=["join", "s"])
def link(request, new_game):
    game = new_game()
    if request.param == "join":
        return "/join/" + invite_token(offer_invite("scorer", by=game.by))
    return "/s/" + share_token(share(game.id, "", by=game.by))


@pytest.fixture
def behind_proxy(settings):
    settings.SCOREBOARD_URL = "http://scores.example.org"


def guesses(phone, link, **caller):
    return [phone.get(f"{link}{n}", **caller).status_code for n in range(MOST_FROM_ONE + 1)]


def via_proxy(caller, proxy="127.0.0.1"):
    return {"REMOTE_ADDR": proxy, "HTTP_X_FORWARDED_FOR": caller}


def test_a_guesser_waits_even_with_the_right_link_and_nobody_else_does(joined, link):
    assert guesses(joined(), link) == BARRED
    refused = joined().get(link, HTTP_X_FORWARDED_FOR="192.168.1.2")
    assert (refused.status_code, "Wait 10 minutes" in refused.text) == (429, True)
    assert joined().get(link, REMOTE_ADDR="192.168.1.78").status_code == 200
    assert WrongGuess.objects.count() == MOST_FROM_ONE
    WrongGuess.objects.update(at=F("at") - WINDOW)
    assert joined().get(link).status_code == 200


def test_every_way_to_try_a_token_counts(joined, link):
    guesses(joined(), link)
    if link.startswith("/join"):
        assert joined().post(link).status_code == 429
    else:
        assert {joined().get(f"{link}/{end}").status_code for end in ("live", "preview.png")} == {
            429
        }


def test_behind_a_proxy_each_caller_is_counted_apart(joined, link, behind_proxy):
    assert guesses(joined(), link, **via_proxy("203.0.113.9")) == BARRED
    assert joined().get(link, **via_proxy("203.0.113.1, 203.0.113.9")).status_code == 429
    assert joined().get(link, **via_proxy("203.0.113.1")).status_code == 200


@pytest.mark.parametrize("caller", [via_proxy(""), via_proxy("203.0.113.9", "192.168.1.2")])
def test_callers_who_cannot_be_told_apart_keep_their_links(joined, link, behind_proxy, caller):
    assert guesses(joined(), link, **caller) == BARRED
    assert joined().get(link, **caller).status_code == 200


def test_a_withdrawn_link_is_no_guess(joined, link):
    for kind in (Invite, ShareLink):
        kind.objects.update(revoked=True)
    assert {joined().get(link).status_code for _ in BARRED} == {404}


def test_a_device_that_has_joined_answers_only_for_itself(joined, db):
    link, viewer = "/join/" + invite_token(offer_invite("scorer", by=None)), joined("viewer")
    assert guesses(viewer, link) == [302] * MOST_FROM_ONE + [429]
    assert guesses(joined(), link) == BARRED
    assert joined("viewer").post(link).status_code == 302
