"""How a game ended: the verdict, the standings, the race and what was rare about it."""

from typing import Any

from games.drawing.charts import Chart, Series, line_chart
from games.models import Seat, Status
from games.rules.words import counted, listed
from games.selectors.nights import about_night
from games.selectors.stats import highlights_of
from games.selectors.tables import Table
from games.web.http.filters import played, short_names

LABEL_LETTERS = 8


def result_context(table: Table) -> dict[str, Any]:
    game = table.game
    ranked = sorted(table.seats, key=lambda seat: (seat.place is None, seat.place))
    night = about_night(game.night).title if game.night else ""
    verdict, margin = _verdict(table, ranked)
    return {
        "occasion": f"{night or played(game.played_on)} · {game.title}",
        "verdict": verdict,
        "margin": margin,
        "standings": [(seat, _remark(table, seat)) for seat in ranked],
        "race": race_chart(table) if table.sheet.latest else None,
        "highlights": highlights_of(game.id, game.game_type) if game.summary else [],
    }


def _verdict(table: Table, ranked: list[Seat]) -> tuple[str, str]:
    winners = [seat for seat in ranked if seat.place == 1]
    if not winners:
        return "Abandoned", "Nobody wins this one"
    names, total = listed(seat.player.name for seat in winners), winners[0].total
    if table.game.status == Status.PLAYING:
        verb = "lead" if len(winners) > 1 else "leads"
        verdict = f"{names} {verb}" if table.sheet.latest else "Just dealt"
        return verdict, f"in round {table.game.current_round}"
    totals = [seat.total for seat in ranked if seat.place]
    if total is None or None in totals or total != table.rules.best(t or 0 for t in totals):
        return f"{names} {'share the win' if winners[1:] else 'wins'}", "as the old sheet has it"
    early = table.game.stopped_after if not table.rules.ends_by_agreement else None
    ended = f", ended after round {early}" if early else ""
    if len(winners) > 1:
        return f"{names} share the win", f"with {counted(total, 'point')} each{ended}"
    chasers = [seat for seat in ranked if seat.place and seat.place > 1]
    lead = abs(table.sheet.totals[chasers[0].id] - total) if chasers else 0
    return f"{names} wins", f"by {counted(lead, 'point')}{ended}"


def _remark(table: Table, seat: Seat) -> str:
    sheet, rules = table.sheet, table.rules
    if seat.last_round and not seat.place:
        return f"left after round {seat.last_round}"
    if seat.first_round > 1:
        return f"joined in round {seat.first_round}"
    rounds = [number for number in sheet.plays if number <= sheet.latest]
    if outs := sum(
        seat.id in rules.zeros(number, sheet.plays.get(number, {})) for number in rounds
    ):
        return "went out once" if outs == 1 else f"went out {outs} times"
    scores = [points for n in rounds if (points := sheet.points[n].get(seat.id)) is not None]
    return f"best round: {rules.best(scores)}" if scores else ""


def race_chart(table: Table) -> Chart | None:
    """Running totals, with the leader on top whichever way the game is won."""
    sheet = table.sheet
    shorts = short_names([seat.player.name for seat in table.seats], LABEL_LETTERS)
    series = [
        Series(
            seat.player.name,
            seat.player.colour,
            [
                totals[seat.id] if seat.first_round - 1 <= at <= (seat.last_round or at) else None
                for at, totals in enumerate(sheet.running)
            ],
            short,
        )
        for seat, short in zip(table.seats, shorts, strict=True)
    ]
    rounds = [table.rules.round(number) for number in range(1, sheet.latest + 1)]
    labels = ["", *(each.wild or str(each.number) for each in rounds)]
    return line_chart(series, labels, low_on_top=not table.rules.high_wins)
