from django.urls import path

from games.web.tv import views

urlpatterns = [
    path("tv", views.tv, name="tv"),
    path("tv/live", views.live, name="tv-live"),
    path("tv/pair", views.enter_code, name="tv-pair"),
    path("tv/code", views.get_code, name="tv-code"),
]
