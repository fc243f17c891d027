"""One player's page."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from games.analysis import profile
from games.drawing.charts import MOST_POINTS, Series, line_chart
from games.models import Player, Role
from games.rules.cards import Card
from games.selectors.history import history
from games.selectors.stats import Row, Stats, stats_for
from games.web.families.registry import FAMILIES
from games.web.http.filters import short_names
from games.web.http.guards import Request, needs
from games.web.stats.views import chosen_stats
from games.web.table.result import LABEL_LETTERS

CARDS_SHOWN = 5


@needs(Role.VIEWER, "GET")
def player_page(request: Request, player_id: str) -> HttpResponse:
    player = get_object_or_404(Player, id=player_id)
    if player.merged_into_id:
        return redirect("player", player.merged_into_id)
    stats, context = chosen_stats(request, history().favourite_type(player.id))
    context["player"] = player
    context["family_figures"] = filter(None, (each.figures_template for each in FAMILIES.values()))
    for row in stats.rows:
        if row.player == player:
            key = ("profile", player.id, stats.game_type, stats.period, stats.basis)
            context |= stats.history.remembered(key, partial(_profile, stats, row))
    return render(request, "stats/player.html", context)


def _profile(stats: Stats, row: Row) -> Mapping[str, Any]:
    player, rules = row.player, stats.alike[0].basis.rules
    [short] = short_names([player.name], LABEL_LETTERS)

    def own(values: Any) -> Series:
        return Series(player.name, player.colour, values, short)

    counts = profile.counts_of(player.id, stats.results)
    nemesis = profile.nemesis_of(player.id, stats.ahead)
    # The page opens on their usual game, which may be one that has no teams.
    partners = stats.partnerships(player.id)
    totals = [total for total, _ in row.standing.totals]
    recent = totals[-MOST_POINTS:]
    games = [str(number) for number in range(len(totals) - len(recent) + 1, len(totals) + 1)]
    average = Series("Average", "slate", [row.standing.average] * len(recent), dashed=True)
    everyone = stats.round_averages
    mine = (profile.round_averages(stats.alike, player.id) + [None] * len(everyone))[
        : len(everyone)
    ]
    rounds = [rules.round(at + 1) for at in range(len(everyone))]
    low_on_top = not rules.high_wins
    return {
        "row": row,
        "counts": dict(counts),
        "left_with": [(Card(rank), n) for rank, n in profile.most_left_with(counts)[:CARDS_SHOWN]],
        "partners": partners or stats_for(period=stats.period).partnerships(player.id),
        "partners_in_any_game": not partners,
        "nemesis": nemesis,
        "rival": nemesis and stats.history.players[nemesis.player],
        "trend": line_chart([own(recent), average], games, low_on_top=low_on_top),
        "by_round": line_chart(
            [own(mine), Series("Family", "slate", everyone, dashed=True)],
            [each.wild or str(each.number) for each in rounds],
            low_on_top=low_on_top,
        ),
        "ratings": line_chart(
            [own(row.ratings)], [str(n + 1) for n in range(len(row.ratings))], low_on_top=False
        ),
    }
