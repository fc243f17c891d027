"""Telling which requests came over https, when a proxy in front has ended the encryption."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port

from games.addresses import is_loopback
from games.web.http.middleware import View


def assume_https(get_response: View) -> View:
    """Where a proxy does not say, since a redirect to https would come back through it for ever."""
    public_name = urlsplit(settings.SCOREBOARD_URL).hostname

    def middleware(request: HttpRequest) -> HttpResponse:
        host, _ = split_domain_port(request.META.get("HTTP_HOST", ""))
        if host == public_name or is_loopback(request.META.get("REMOTE_ADDR", "")):
            request.META.setdefault("HTTP_X_FORWARDED_PROTO", "https")
        return get_response(request)

    return middleware
