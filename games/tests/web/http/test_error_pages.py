import pytest


def break_the_history(*_):
    raise RuntimeError("A secret about the fault")


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/devices", 403, "Only an owner"),
        ("/nowhere", 404, "nothing at this address"),
        ("/games/aaaaaaaaaaaa", 404, "no such game"),
        ("/history", 500, "Every score saved before it is safe"),
    ],
)
def test_an_error_page_is_the_sites_own_and_offers_a_way_on(
    joined, monkeypatch, path, status, words
):
    monkeypatch.setattr("games.web.history.views.search_choices", break_the_history)
    response = joined("viewer", raise_request_exception=False).get(path)
    assert response.status_code == status
    for part in (words, "css/base.css", 'href="/">Go to the games'):
        assert part in response.text
    assert "secret" not in response.text


@pytest.mark.parametrize("path", ["/", "/nowhere", "/s/a-secret"])
def test_no_page_tells_another_site_its_address(owner, path):
    assert owner.get(path)["Referrer-Policy"] == "same-origin"
