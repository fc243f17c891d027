from django.urls import path

from games.web.history import views

urlpatterns = [
    path("history", views.history, name="history"),
    path("nights/<date:date>", views.night, name="night"),
]
