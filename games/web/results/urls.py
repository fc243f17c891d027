from django.urls import path

from games.web.http.converters import GAME
from games.web.results import take_back, views

urlpatterns = [
    path("games/log", views.log, name="log-result"),
    path(f"{GAME}/take-back", take_back.take_back, name="take-back"),
]
