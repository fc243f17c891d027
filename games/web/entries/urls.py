from django.urls import path

from games.web.entries import pad, views, whole_round
from games.web.http.converters import CELL, ROUND

urlpatterns = [
    path(f"{CELL}/check", pad.check_entry, name="check-entry"),
    path(CELL, views.entry, name="entry"),
    path(f"{CELL}/remaining", pad.remaining, name="remaining-cards"),
    path(f"{CELL}/move", views.move, name="move-entry"),
    path(f"{CELL}/first", views.first_out, name="first-out"),
    path(f"{ROUND}/points", whole_round.type_points, name="round-points"),
    path(f"{ROUND}/<action:way>", whole_round.in_own_way, name="round-form"),
]
