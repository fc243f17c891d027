from django.urls import path

from games.web.http.converters import GAME
from games.web.occasions.urls import OCCASION
from games.web.sharing import link_pages, views

urlpatterns = [
    *(
        path(f"{shareable}/{page}", view, name=f"{name}-{page.split('.')[0]}")
        for name, shareable in (
            ("game", GAME),
            ("night", "nights/<date:date>"),
            ("occasion", OCCASION),
        )
        for page, view in (
            ("share", views.share_page),
            ("picture.png", views.picture),
            ("print", views.printable),
            ("result.html", views.single_file),
        )
    ),
    path("shares/<id:link_id>/revoke", views.revoke, name="revoke-share"),
    path("s/<slug:token>", link_pages.link_page, name="shared"),
    path("s/<slug:token>/live", link_pages.live, name="shared-live"),
    path("s/<slug:token>/preview.png", link_pages.preview, name="shared-preview"),
]
