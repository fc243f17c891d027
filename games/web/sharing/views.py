"""Ways to send a result to someone who is not on the Wi-Fi, and links for those who are."""

import base64
import re
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.addresses import is_home_address
from games.models import Role
from games.services.access.share_links import revoke_share, share, share_token, standing_link
from games.web.http.guards import Request, needs, require
from games.web.http.links import address_for_others
from games.web.sharing.shareables import Shareable, find_shareable

STATIC: Path = settings.ASSETS / "static"
_STYLE_SHEETS = (
    "base",
    "controls",
    "pieces",
    "games",
    "standings",
    "table",
    "print",
    "result-print",
)


@needs(Role.VIEWER, "GET", "POST")
def share_page(request: Request, **which: str) -> HttpResponse:
    shareable = find_shareable(**which)
    subject = shareable.game_id, shareable.night, shareable.occasion_id
    if request.method == "POST":
        require(request.device, Role.SCORER)
        share(*subject, by=request.device)
        return redirect(f"{request.path}#link")
    link, address = standing_link(*subject), address_for_others(request)
    context = {
        "shareable": shareable,
        "text": shareable.text,
        "file_name": _file_name(shareable, "png"),
        "link": link,
        "address": link and address + reverse("shared", args=[share_token(link)]),
        "home_only": is_home_address(urlsplit(address).hostname or ""),
    }
    return render(request, "sharing/share.html", context)


@needs(Role.OWNER, "POST")
def revoke(request: Request, link_id: str) -> HttpResponse:
    revoke_share(link_id)
    messages.success(request, _("That link no longer works."))
    return redirect("devices")


def _file_name(shareable: Shareable, ending: str) -> str:
    return f"{shareable.kind}-{shareable.date or 'result'}.{ending}"


@needs(Role.VIEWER, "GET")
def picture(request: Request, **which: str) -> HttpResponse:
    from games.drawing.picture import draw_picture

    return HttpResponse(draw_picture(find_shareable(**which).poster, STATIC / "fonts"), "image/png")


@needs(Role.VIEWER, "GET")
def printable(request: Request, **which: str) -> HttpResponse:
    shareable = find_shareable(**which)
    return render(request, "sharing/print.html", {**shareable.context, "shareable": shareable})


@needs(Role.VIEWER, "GET")
def single_file(request: Request, **which: str) -> HttpResponse:
    shareable = find_shareable(**which)
    context = {**shareable.context, "shareable": shareable, "styles": _styles_with_fonts()}
    response = HttpResponse(render_to_string("sharing/file.html", context))
    response["Content-Disposition"] = (
        content_disposition_header(True, _file_name(shareable, "html")) or ""
    )
    return response


@cache
def _styles_with_fonts() -> SafeString:
    def embedded(match: re.Match[str]) -> str:
        font = base64.b64encode((STATIC / "fonts" / match[1]).read_bytes()).decode()
        return f'url("data:font/woff2;base64,{font}")'

    sheets = [(STATIC / "css" / f"{name}.css").read_text("utf-8") for name in _STYLE_SHEETS]
    return SafeString(re.sub(r'url\("\.\./fonts/(.*?)"\)', embedded, "\n".join(sheets)))
