"""The API's routers, its sign-in, and the one shape of its errors."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import URLPattern, URLResolver
from ninja import NinjaAPI, Swagger
from ninja.errors import AuthenticationError, HttpError, ValidationError
from ninja.security import HttpBearer

from games.api import games, leaderboard, referee
from games.errors import error_json, status_of
from games.models import Device
from games.rules.errors import Refusal
from games.selectors.access import find_device
from games.services.access.devices import note_seen


class Token(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Device | None:
        if device := find_device(token, is_token=True):
            note_seen(device)
        return device


class Api(NinjaAPI):
    """Ninja answers a wrong method in plain text, and has no handler for it."""

    @property
    def urls(self) -> tuple[list[URLResolver | URLPattern], str, str]:
        patterns, app, namespace = super().urls
        for pattern in patterns:
            if isinstance(pattern, URLPattern):
                pattern.callback = _naming_its_methods(pattern.callback)
        return patterns, app, namespace


def _naming_its_methods(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def answer(request: HttpRequest, **arguments: Any) -> HttpResponse:
        response = view(request, **arguments)
        if response.status_code == 405:
            allowed = response["Allow"]
            response = _error(405, "wrong_method", f"This address takes {allowed}.")
            response["Allow"] = allowed
        return response

    return answer


api = Api(
    title="Family Scoreboard",
    version="1",
    urls_namespace="api",
    auth=Token(),
    docs=Swagger(settings={"validatorUrl": None}),
)
api.add_router("", games.router)
api.add_router("", leaderboard.router)
api.add_router("referee/", referee.router)


def _error(status: int, code: str, message: str) -> HttpResponse:
    return JsonResponse(error_json(Refusal(code, message)), status=status)


@api.exception_handler(Refusal)
def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return JsonResponse(error_json(refusal), status=status_of(refusal))


@api.exception_handler(AuthenticationError)
def not_signed_in(request: HttpRequest, error: AuthenticationError) -> HttpResponse:
    response = _error(401, "unauthorized", "Send a valid token as: Authorization: Bearer TOKEN.")
    response["WWW-Authenticate"] = "Bearer"
    return response


@api.exception_handler(ValidationError)
def wrong_shape(request: HttpRequest, error: ValidationError) -> HttpResponse:
    problems = [
        f"{'.'.join(str(part) for part in each['loc'] if part != 'body') or 'body'}: {each['msg']}"
        for each in error.errors[:5]
    ]
    return _error(422, "invalid", "; ".join(problems) + ".")


@api.exception_handler(HttpError)
def unreadable_body(request: HttpRequest, error: HttpError) -> HttpResponse:
    if isinstance(error.__cause__, RequestDataTooBig):
        return _error(413, "too_large", "A request can be at most 256 KB.")
    return _error(422, "invalid", "The body is not JSON.")
