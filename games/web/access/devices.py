from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from games.errors import Conflict
from games.models import Player, Role, ShareLink
from games.rules.errors import Refusal
from games.selectors.access import active_devices, open_invites
from games.services.access.devices import rename_device, revoke_device
from games.web.http.forms import NameForm
from games.web.http.guards import Request, needs


@needs(Role.VIEWER, "GET", "POST")
def me(request: Request) -> HttpResponse:
    name, error = request.device.name, ""
    if request.method == "POST":
        name = NameForm(request.POST).values()["name"]
        try:
            rename_device(request.device, name)
        except Refusal as refusal:
            error = refusal.message
        else:
            back = request.GET.get("next", "")
            safe = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
            return redirect(back if safe else "home")
    context = {"players": Player.objects.filter(archived=False), "name": name, "error": error}
    return render(request, "access/me.html", context, status=422 if error else 200)


@needs(Role.OWNER, "GET")
def devices(request: Request) -> HttpResponse:
    context = {
        "devices": active_devices().order_by("-seen_at"),
        "invites": open_invites().select_related("made_by").order_by("-created_at"),
        "shares": ShareLink.objects.filter(revoked=False)
        .select_related("game")
        .order_by("-created_at"),
    }
    return render(request, "access/devices.html", context)


@needs(Role.OWNER, "POST")
def revoke(request: Request, device_id: str) -> HttpResponse:
    if device_id == request.device.id:
        raise Conflict(_("This is the device you are using. Revoke it from another owner's."))
    revoke_device(device_id)
    messages.success(request, _("That device is out, and its invites no longer work."))
    return redirect("devices")
