from django.urls import path

from games.web.http.converters import GAME
from games.web.manage import changes, totals, views

urlpatterns = [
    path("games/deleted", views.deleted, name="deleted-games"),
    path(f"{GAME}/manage", views.manage, name="manage"),
    path(f"{GAME}/manage/<action:act>", views.manage, name="game-action"),
    path(f"{GAME}/changes", changes.changes, name="changes"),
    path(f"{GAME}/changes/<id:change_id>/undo", changes.undo_change, name="undo"),
    path(f"{GAME}/totals", totals.totals, name="totals"),
    path(f"{GAME}/delete", views.delete, name="delete-game"),
    path(f"{GAME}/restore", views.restore, name="restore-game"),
]
