from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from games.errors import status_of
from games.models import COLOURS, Player, Role
from games.rules.errors import Refusal
from games.rules.text import name_key
from games.services.players import archive_player, delete_player, edit_player, find_or_add_player
from games.web.http.forms import NameForm, Text
from games.web.http.guards import Request, needs, require


class PlayerForm(NameForm):
    colour = Text()
    #: "yes", "no", or empty to leave it.
    archived = Text()


@needs(Role.VIEWER, "GET", "POST")
def players(request: Request) -> HttpResponse:
    name, error = NameForm(request.POST).values()["name"], ""
    if request.method == "POST":
        require(request.device, Role.SCORER)
        known = Player.objects.filter(name_key=name_key(name), archived=False).exists()
        try:
            player = find_or_add_player(name)
        except Refusal as refusal:
            error = refusal.message
        else:
            messages.success(request, f"{player} is {'already' if known else 'now'} on the list.")
            return redirect("players")
    context = {
        "players": Player.objects.filter(merged_into=None).order_by("archived", "name_key"),
        "name": name,
        "error": error,
    }
    return render(request, "players/list.html", context, status=422 if error else 200)


@needs(Role.SCORER, "GET", "POST")
def edit(request: Request, player_id: str) -> HttpResponse:
    player = get_object_or_404(Player, id=player_id, merged_into=None)
    # What a post leaves out stays as it is.
    values = PlayerForm(
        {"name": player.name, "colour": player.colour} | request.POST.dict()
    ).values()
    name, colour = values["name"], values["colour"]
    error, status = "", 200
    if request.method == "POST":
        try:
            edit_player(player, name=name, colour=colour)
        except Refusal as refusal:
            error, status = refusal.message, status_of(refusal)
        else:
            if values["archived"]:
                archive_player(player, archived=values["archived"] == "yes")
            return redirect("players")
    context = {
        "player": player,
        "name": name,
        "colour": colour,
        "colours": COLOURS,
        "error": error,
        "games": player.seats.filter(game__deleted=False).count(),
        "deleted_games": player.seats.filter(game__deleted=True).count(),
    }
    return render(request, "players/edit.html", context, status=status)


@needs(Role.OWNER, "POST")
def delete(request: Request, player_id: str) -> HttpResponse:
    player = get_object_or_404(Player, id=player_id)
    delete_player(player)
    messages.success(request, f"Deleted {player}.")
    return redirect("players")
