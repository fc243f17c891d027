from django.urls import path

from games.web.http.converters import GAME
from games.web.setup import rule_changes, views

urlpatterns = [
    path("games/new", views.new_game, name="new-game"),
    path("house-rules/<id:rules_id>/delete", views.forget_rules, name="forget-rules"),
    path(f"{GAME}/rules/change", rule_changes.change, name="change-rules"),
    path(f"{GAME}/decks", rule_changes.decks, name="raise-decks"),
]
