from django.urls import path

from games.web.draw import people, seats, tables
from games.web.http.converters import GAME

urlpatterns = [
    path("tables", tables.tables, name="tables"),
    path("tables/mine", tables.own_table, name="own-table"),
    path("tables/draw", people.people, name="draw"),
    path("tables/draw/seats", seats.seats, name="draw-seats"),
    path(f"{GAME}/table/name", tables.table_name, name="table-name"),
]
