import re

from games.services.access.devices import add_device
from games.services.people.players import find_or_add_player
from games.tests.web.access.test_joining import link_from


def tiles(page):
    return re.findall(r'class="name-tile [^>]*value="(.*?)"', page.text)


def test_joining_leads_to_the_names_and_one_tap_to_that_players_table(owner, joined, new_game):
    kitchen, porch, phone = new_game("Zoe Ben"), new_game("Dev Cleo"), joined()
    find_or_add_player("Ann")
    assert "Zoe" not in phone.get(link_from(owner)).text
    assert phone.post(link_from(owner)).url == "/me"
    assert tiles(phone.get("/me")) == ["Dev", "Cleo", "Zoe", "Ben", "Ann"]
    landings = [phone.post("/me", {"name": name}).url for name in ("zoe", "Dev", "Ann", "")]
    assert landings == [kitchen.url, porch.url, "/", "/"]


def test_a_player_who_left_has_no_table_and_a_watcher_gets_the_only_one(owner, new_game):
    game = new_game().rounds((0, 1, 2))
    game.leave("Ann")
    assert [owner.post("/me", {"name": name}).url for name in ("Ann", "")] == ["/", game.url]


def test_a_bad_name_is_kept(owner):
    page = owner.post("/me", {"name": "x" * 200})
    assert (page.status_code, "x" * 200 in page.text) == (422, True)


def test_large_text_is_one_devices_and_comes_back_to_its_page(owner, joined):
    phone, large = joined(), 'class="large-text"'
    phone.post(link_from(owner, "viewer"), {"large_text": "on"})
    assert [large in each.get("/history").text for each in (phone, owner)] == [True, False]
    action = re.search(r'action="(/me/text-size.*?)"', phone.get("/more?game=a&b=c").text)[1]
    assert phone.post(action, {"size": "usual"}).url == "/more?game=a&b=c"
    assert large not in phone.get("/history").text
    for _twice in range(2):
        owner.post("/me/text-size", {"size": "large"})
    assert large in owner.get("/").text


def test_unnamed_devices_are_told_apart_in_words(db):
    platforms = ["iPhone", "Linux", "iPhone", "Android", "TV", "iPhone"]
    assert [str(add_device("scorer", name="", platform=each)[0]) for each in platforms] == [
        "An iPhone",
        "A Linux computer",
        "The 2nd iPhone",
        "An Android phone",
        "A TV",
        "The 3rd iPhone",
    ]
