from django.urls import include, path

from games.api.routes import api
from scoreboard.backups.page import backups

urlpatterns = [
    path("api/v1/", api.urls),
    path("backups/", backups, name="backups"),
    path("", include("games.web.urls")),
]

handler400 = "games.web.http.errors.bad_request"
handler404 = "games.web.http.errors.not_found"
handler500 = "games.web.http.errors.server_error"
