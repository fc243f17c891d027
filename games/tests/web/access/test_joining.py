import logging
import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.addresses import machine_name
from games.models import Device, Invite
from games.services.access.devices import add_device
from scoreboard.server.logs import HideTokens


def link_from(client, role="scorer"):
    return re.search(r"/join/\w+", client.get(f"/invite?role={role}").text)[0]


@pytest.fixture
def host_machine(db):
    return Client(HTTP_HOST="localhost:8000", REMOTE_ADDR="127.0.0.1")


def test_the_host_machine_sets_up_once(host_machine):
    add_device("owner", name="Script", platform="API token", is_token=True)
    assert host_machine.get("/").url == "/welcome"
    assert host_machine.post("/welcome", {"name": "Ann"}).url == "/games/new"
    assert host_machine.get("/devices").status_code == 200
    host_machine.cookies.clear()
    assert host_machine.post("/welcome").status_code == 403


@pytest.mark.parametrize(
    "difference",
    [
        {"REMOTE_ADDR": "192.168.1.77"},
        {"HTTP_HOST": "192.168.1.5"},
        {"HTTP_X_FORWARDED_FOR": "127.0.0.1"},
        {"HTTP_FORWARDED": "for=127.0.0.1"},
    ],
)
def test_nobody_else_gets_the_set_up_page(host_machine, difference):
    assert host_machine.post("/welcome", **difference).status_code == 403


def test_there_is_no_set_up_page_behind_a_proxy(host_machine, settings):
    settings.SCOREBOARD_URL = "https://scores.example.org"
    assert host_machine.get("/").status_code == 403


def test_only_this_machines_names_are_answered(joined, settings):
    settings.SCOREBOARD_URL = "https://scores.example.org"
    local = machine_name().split(".")[0] + ".local"
    own = ["localhost", "10.0.0.2:8000", "[::1]:80", machine_name(), local, "scores.example.org"]
    for host in [*own, "example.org", "localhost.example.org"]:
        assert joined().get("/healthz", HTTP_HOST=host).status_code == (200 if host in own else 400)


def test_an_invite_is_used_by_post_and_only_digests_are_stored(owner, joined):
    link, phone = link_from(owner), joined()
    assert link == link_from(owner)
    phone.get(link)
    assert phone.get("/").status_code == 403
    cookie = next(iter(phone.post(link, {"name": "Cleo"}).cookies.values()))
    assert phone.get("/games/new").status_code == 200
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
    stored = str([*Device.objects.values(), *Invite.objects.values()])
    assert cookie.value not in stored
    assert link.split("/")[-1] not in stored


def test_an_owner_link_works_once_and_only_owners_make_them(owner, joined):
    link = link_from(owner, "owner")
    assert [joined().post(link).status_code for _ in range(2)] == [302, 404]
    assert joined("scorer").get("/invite?role=owner").status_code == 403


def test_an_invite_raises_a_role_and_never_lowers_one(owner, joined):
    viewer = joined("viewer")
    viewer.post(link_from(owner))
    assert viewer.get("/games/new").status_code == 200
    owner.post(link_from(owner, "viewer"))
    assert owner.get("/devices").status_code == 200


def test_expired_and_revoked_invites_are_dead(owner, joined):
    expired, revoked = link_from(owner), link_from(owner, "viewer")
    Invite.objects.filter(role="scorer").update(expires_at=timezone.now() - timedelta(seconds=1))
    owner.post(f"/invites/{Invite.objects.get(role='viewer').id}/revoke")
    assert [joined().post(link).status_code for link in (expired, revoked)] == [404, 404]


def test_a_revoked_device_is_out_and_so_are_its_invites(owner, joined):
    phone = joined("scorer")
    link = link_from(phone)
    owner.post(f"/devices/{phone.device.id}/revoke")
    assert (phone.get("/").status_code, phone.post(link).status_code) == (403, 404)
    assert owner.post(f"/devices/{owner.device.id}/revoke").status_code == 409


def test_naming_a_device_never_leaves_the_site(owner):
    assert owner.post("/me?next=/players", {"name": "Ann"}).url == "/players"
    assert owner.post("/me?next=//example.org", {"name": "Ann"}).url == "/"


def test_tokens_stay_out_of_the_log():
    record = logging.makeLogRecord({"msg": "Failed: %s", "args": ("/join/abc123",)})
    HideTokens().filter(record)
    assert record.getMessage() == "Failed: /join/..."
