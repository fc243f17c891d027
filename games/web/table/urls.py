from django.urls import path

from games.web.http.converters import GAME, ROUND
from games.web.table import rounds, views

urlpatterns = [
    path(f"{GAME}/live", views.live, name="live"),
    path(GAME, views.table, name="table"),
    path(f"{GAME}/menu", views.menu, name="game-menu"),
    path(f"{GAME}/rematch", views.rematch, name="rematch"),
    path(ROUND, rounds.round_page, name="round"),
]
