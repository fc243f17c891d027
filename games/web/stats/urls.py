from django.urls import path

from games.web.stats import player_page, views

urlpatterns = [
    path("stats", views.leaderboard, name="stats"),
    path("stats/head-to-head", views.head_to_head, name="head-to-head"),
    path("stats/records", views.records, name="records"),
    path("players/<id:player_id>", player_page.player_page, name="player"),
]
