"""The occasions, one occasion's page, and naming one."""

import datetime
from contextlib import suppress

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.errors import Conflict, status_of
from games.models import Occasion, Role
from games.models.ids import id_from, new_id
from games.rules.errors import Refusal
from games.selectors.gatherings.nights import about_night
from games.selectors.gatherings.occasions import find_occasion, games_of
from games.services.gatherings.nights import tonight
from games.services.gatherings.occasions import remove_occasion, save_occasion
from games.web.history.night_groups import night_groups
from games.web.history.standings import occasion_standings
from games.web.http.forms import number_in, posted
from games.web.http.guards import Request, needs
from games.web.occasions.days import days_of, nights_in_a_row
from games.web.occasions.forms import OccasionForm

GAMES_A_PAGE = 36
OCCASIONS_A_PAGE = 20


@needs(Role.VIEWER, "GET")
def occasions(request: Request) -> HttpResponse:
    pages = Paginator(Occasion.objects.all(), OCCASIONS_A_PAGE)
    page = pages.get_page(number_in(request.GET, "page", 1))
    listed = [(each, days_of(each), occasion_standings(each).verdict) for each in page]
    return render(request, "occasions/occasions.html", {"page": page, "occasions": listed})


@needs(Role.VIEWER, "GET")
def occasion(request: Request, occasion_id: str) -> HttpResponse:
    found = find_occasion(occasion_id)
    games = games_of(found).only("revision", "night", "played_on")
    page = Paginator(games, GAMES_A_PAGE).get_page(number_in(request.GET, "page", 1))
    context = {
        "occasion": found,
        "days": days_of(found),
        "standings": occasion_standings(found),
        "page": page,
        "nights": night_groups(list(page)),
    }
    return render(request, "occasions/occasion.html", context)


@needs(Role.SCORER, "GET", "POST")
def new_occasion(request: Request) -> HttpResponse:
    ticket = request.POST.get("ticket") or new_id()
    form = OccasionForm(posted(request), _first_guess(request))
    if request.method != "POST":
        return _form_page(request, form, ticket=ticket)
    try:
        fields = form.wanted()
        occasion_id = id_from(ticket, fields)
        saved = Occasion.objects.filter(id=occasion_id).first()
        return redirect(saved or save_occasion(occasion_id, **fields))
    except Refusal as refusal:
        return _form_page(request, form, refusal, ticket)


def _first_guess(request: Request) -> Occasion:
    night = tonight()
    with suppress(ValueError):
        night = datetime.date.fromisoformat(request.GET.get("night", ""))
    first, last = nights_in_a_row(night)
    place = about_night(night.isoformat()).place
    return Occasion(first_night=first, last_night=last, place=place)


@needs(Role.SCORER, "GET", "POST")
def edit_occasion(request: Request, occasion_id: str) -> HttpResponse:
    if request.method != "POST":
        return _form_page(request, OccasionForm(None, find_occasion(occasion_id)))
    with transaction.atomic():
        found = Occasion.objects.filter(id=occasion_id).first()
        form = OccasionForm(request.POST, found or Occasion())
        if not found:
            message = _("Someone has removed this occasion. Save to make it again.")
            return _form_page(request, form, Conflict(message), new_id())
        try:
            form.refuse_if_stale()
            return redirect(save_occasion(occasion_id, **form.wanted()))
        except Refusal as refusal:
            return _form_page(request, form, refusal)


def _form_page(
    request: Request, form: OccasionForm, refusal: Refusal | None = None, ticket: str = ""
) -> HttpResponse:
    """With a ticket, it makes a new one."""
    context = {
        "form": form,
        "typed": form.typed(),
        "ticket": ticket,
        "day_inputs": form.day_inputs(),
        "error": refusal.message if refusal else "",
    }
    status = status_of(refusal) if refusal else 200
    return render(request, "occasions/edit.html", context, status=status)


@needs(Role.SCORER, "POST")
def remove(request: Request, occasion_id: str) -> HttpResponse:
    remove_occasion(occasion_id)
    messages.success(request, _("That occasion is removed. Its games and nights are still here."))
    return redirect("occasions")
