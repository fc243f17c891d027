from django.urls import path

from games.web.players import merging, views

urlpatterns = [
    path("players", views.players, name="players"),
    path("players/<id:player_id>/edit", views.edit, name="edit-player"),
    path("players/<id:player_id>/delete", views.delete, name="delete-player"),
    path("players/<id:player_id>/merge", merging.merge, name="merge-player"),
    path("players/<id:player_id>/unmerge", merging.unmerge, name="unmerge-player"),
]
