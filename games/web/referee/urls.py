from django.urls import path

from games.web.referee import views

urlpatterns = [
    path("referee", views.referee, name="referee"),
]
