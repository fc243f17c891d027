import re

import pytest

from games.tests.support.proxy import https_proxy
from games.tests.support.site import Site

PUBLIC = "https://scores.test"


@pytest.mark.process
def test_check_deploy_is_clean(tmp_path):
    with Site(tmp_path, SCOREBOARD_URL=PUBLIC) as site:
        assert "no issues" in site.succeed("check", "--deploy", "--fail-level", "DEBUG")


@pytest.mark.process
def test_only_what_is_known_to_be_plain_http_is_redirected(tmp_path):
    with Site(tmp_path, SCOREBOARD_URL=PUBLIC) as site:
        site.start()
        plain = {"Host": "scores.test", "X-Forwarded-Proto": "http"}
        status, _, headers = site.request("GET", "/games?page=2", headers=plain)
        assert (status, headers["Location"]) == (301, f"{PUBLIC}/games?page=2")
        assert site.request("GET", "/healthz", headers=plain)[0] == 200
        # Proxies that say nothing of the scheme, with the name passed on and without.
        for silent in ({"Host": "scores.test"}, {}):
            assert "Location" not in site.request("GET", "/", headers=silent)[2]


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    with https_proxy(tmp_path_factory.mktemp("proxied")) as site:
        yield site


def test_cookies_are_secure_and_hsts_covers_one_name(proxied):
    path = proxied.owner_link.removeprefix(proxied.url)
    _, _, headers = proxied.request("GET", path)
    assert re.fullmatch(r"max-age=\d+", headers["Strict-Transport-Security"])
    csrf, *flags = headers["Set-Cookie"].split("; ")
    assert "Secure" in flags

    def join_from(origin):
        sent = {"Cookie": csrf, "X-CSRFToken": csrf.split("=")[1], "Origin": origin}
        return proxied.request("POST", path, b"", sent)

    assert join_from("https://elsewhere.test")[0] == 403
    assert join_from(proxied.url.replace("https", "http"))[0] == 403
    status, _, headers = join_from(proxied.url)
    assert status == 302
    assert {"Secure", "HttpOnly"} <= set(headers["Set-Cookie"].split("; "))


def test_the_proxy_does_not_make_a_stranger_look_local(proxied):
    status, page, _ = proxied.request("GET", "/welcome", headers={"Host": "localhost"})
    assert (status, b"Your name" in page) == (403, False)


def test_the_site_and_not_the_proxy_refuses_a_large_upload(proxied):
    status, page, _ = proxied.request("POST", "/import", b"x" * (26 << 20))
    assert (status, b"at most 25 MB" in page) == (413, True)
