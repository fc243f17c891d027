"""The second step of a draw: the tables as drawn, to name, draw again or start."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.errors import Conflict, status_of
from games.models import Draw, Role, Status
from games.models.ids import id_from
from games.rules.errors import Refusal
from games.selectors.gatherings.draws import as_players, last_draw, staying_players, tables_since
from games.services.gatherings.draws import start_tables
from games.services.gatherings.nights import tonight_began
from games.web.draw.people import people_page
from games.web.draw.plan import Drawn, Plan
from games.web.draw.wishes import Wishes, WishesForm
from games.web.http.forms import Text, Texts
from games.web.http.guards import Request, needs


class SeatsForm(WishesForm):
    #: Each table's players, as the page showed them.
    circles = Texts()
    #: The last draw that the page knew of.
    after = Text()

    def as_shown(self, plan: Plan) -> Drawn:
        circles = [as_players(each.split()) for each in self.values()["circles"] or []]
        seated = [player for circle in circles for player in circle]
        if list(map(len, circles)) != plan.sizes or len(set(seated)) < len(seated):
            message = _("The players or the rules have just changed, so here is a new draw.")
            raise Conflict(message)
        return Drawn(plan, circles)


def _draw_id(wishes: Wishes) -> str:
    return id_from("draw", wishes.seed)


@needs(Role.SCORER, "GET", "POST")
def seats(request: Request) -> HttpResponse:
    is_post = request.method == "POST"
    form = SeatsForm(request.POST if is_post else request.GET)
    wishes, act = form.wishes(), form.values()["act"] if is_post else ""
    if not wishes.players:
        return redirect("draw")
    if act == "back":
        return redirect(wishes.address("draw"))
    if act in ("", "start") and Draw.objects.filter(id=_draw_id(wishes)).exists():
        return redirect("own-table" if is_post else "tables")
    try:
        plan = Plan(wishes)
    except Refusal as refusal:
        return people_page(request, wishes, refusal)
    if wishes.seed and act == "start":
        return _start(request, form, plan)
    if wishes.seed and not is_post:
        return _page(request, plan.drawn())
    count = plan.count + {"more": 1, "fewer": -1}.get(act, 0)
    return redirect(wishes.drawn_afresh(tables=max(count, 1)))


def _start(request: Request, form: SeatsForm, plan: Plan) -> HttpResponse:
    drawn = None
    try:
        drawn = form.as_shown(plan)
        start_tables(
            _draw_id(plan.wishes),
            drawn.tables,
            drawn.sitting_out,
            plan.given,
            choice=plan.wishes.choice,
            after=form.values()["after"],
            by=request.device,
        )
    except Refusal as refusal:
        return _page(request, drawn or plan.drawn(), refusal)
    return redirect("own-table")


def _page(request: Request, drawn: Drawn, refusal: Refusal | None = None) -> HttpResponse:
    wishes, last = drawn.plan.wishes, last_draw()
    in_play = [game for game in tables_since(tonight_began()) if game.status == Status.PLAYING]
    busy = [game for game in in_play if not set(staying_players(game)).isdisjoint(wishes.players)]
    context = {
        "drawn": drawn,
        "plan": drawn.plan,
        "wishes": wishes,
        "spare_names": wishes.names[drawn.plan.count :],
        "after": last.id if last else "",
        "unfinished": list(dict.fromkeys(game.table_name or game.title for game in busy)),
        "error": refusal.message if refusal else "",
    }
    return render(
        request, "draw/seats.html", context, status=status_of(refusal) if refusal else 200
    )
