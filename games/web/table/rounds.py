"""One round: the cards behind its scores."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from games.errors import NotFound
from games.models import Role
from games.selectors.tables import Table, find_table
from games.web.families.registry import family_of
from games.web.http.guards import Request, needs
from games.web.table.banner import banner
from games.web.table.sheet_rows import sheet_row


def round_heading(table: Table, number: int) -> dict[str, Any]:
    if not 1 <= number <= max([table.sheet.last_open, *table.sheet.plays]):
        raise NotFound(_("This game has no round {number}.").format(number=number))
    return {
        "game": table.game,
        "number": number,
        "banner": banner(table, number, table.sheet.dealer(number)),
    }


@needs(Role.VIEWER, "GET")
def round_page(request: Request, game_id: str, number: int) -> HttpResponse:
    table = find_table(game_id)
    family = family_of(table.rules)
    context = round_heading(table, number) | {
        "cells": [
            (
                cell,
                cell.entry.play and family.entry_detail(number, cell.entry.play),
                family.entry_remark(table, number, cell.seat.id),
            )
            for cell in sheet_row(table, number).cells
            if cell.seated
        ],
        "showdown": family.round_detail(table, number, spelled_out=True),
        "has_next": number < table.sheet.latest,
    }
    return render(request, "table/round.html", context)
