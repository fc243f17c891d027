from django.urls import path

from games.web.guide import views

urlpatterns = [
    path("rules", views.index, name="guides"),
    path("rules/<slug:choice>", views.guide, name="guide"),
    path("rules/<slug:choice>/cheat-sheet", views.cheat_sheet, name="cheat-sheet"),
    path("rules/<slug:choice>/score-sheet", views.blank_sheet, name="blank-sheet"),
]
