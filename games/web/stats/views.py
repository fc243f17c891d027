"""The leaderboard, the head-to-head grid and the record book."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from games.analysis.game_types import current_type
from games.analysis.leaderboard import FEW_GAMES
from games.drawing.charts import sparkline
from games.models import Role
from games.selectors.gatherings.nights import about_night
from games.selectors.history import history
from games.selectors.stats import Stats, stats_for
from games.web.http.filters import played, short_names
from games.web.http.guards import Request, needs

GRID_PLAYERS = 12


def chosen_stats(request: Request, usual_type: str = "") -> tuple[Stats, dict[str, Any]]:
    """The stats that the filters ask for, and what the filters' template needs."""
    now, asked = history(), request.GET
    game_type = current_type(asked.get("game", usual_type or next(iter(now.game_types()), "")))
    period = asked.get("period", "")
    stats = stats_for(game_type, period, asked.get("rules", ""))
    periods = {year: year for year in now.years()}
    if period and period not in periods:
        known = any(result.night == period for result in stats.results)
        periods = {
            period: (about_night(period).title or played(period)) if known else period
        } | periods
    return stats, {
        "stats": stats,
        "game_types": now.game_types(),
        "periods": periods,
        "few": FEW_GAMES,
    }


@needs(Role.VIEWER, "GET")
def leaderboard(request: Request) -> HttpResponse:
    stats, context = chosen_stats(request)
    context["rows"] = [(row, sparkline(row.ratings)) for row in stats.rows]
    return render(request, "stats/leaderboard.html", context)


@needs(Role.VIEWER, "GET")
def head_to_head(request: Request) -> HttpResponse:
    stats, context = chosen_stats(request)
    regulars = sorted(stats.rows, key=lambda row: -row.standing.games)[:GRID_PLAYERS]
    players = [row.player for row in stats.rows if row in regulars]
    context |= {
        "heads": list(zip(players, short_names([p.name for p in players], 5), strict=True)),
        "grid": [
            (one, [(stats.ahead[one.id, two.id], stats.ahead[two.id, one.id]) for two in players])
            for one in players
        ],
        "left_out": len(stats.rows) - len(players),
    }
    return render(request, "stats/head_to_head.html", context)


@needs(Role.VIEWER, "GET")
def records(request: Request) -> HttpResponse:
    return render(request, "stats/records.html", chosen_stats(request)[1])
