"""Old log lines keep their English, and old summaries give up theirs."""

from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef
from django.db.models.functions import JSONObject, Substr

UNDID = "Undid: "
GAMES_AT_ONCE = 200


def keep_log_lines(apps: Any, _: Any) -> None:
    changes = apps.get_model("games", "Change").objects
    changes.update(arguments=JSONObject(text="summary"))
    # A name can begin with these words too, but then no earlier line is the rest.
    rest = Substr("summary", len(UNDID) + 1)
    undone = changes.filter(
        game=OuterRef("game"), revision__lt=OuterRef("revision"), summary=OuterRef("rest")
    )
    changes.annotate(start=Substr("summary", 1, len(UNDID)), rest=rest).filter(
        Exists(undone), start=UNDID
    ).update(undoes=True, arguments=JSONObject(text=rest))


def rounds_compared(game: Any) -> int | None:
    rules, target = game.rules, game.rules.get("target")
    if target and any(line[1] >= target for line in game.summary["lines"]):
        return None
    if game.totals_only:
        return len(rules.get("rounds", ())) or rules.get("length") or 0
    return len(game.summary["labels"])


def strip_summaries(apps: Any, _: Any) -> None:
    games = apps.get_model("games", "Game")._base_manager
    ids = list(games.filter(summary__isnull=False).values_list("id", flat=True))
    for at in range(0, len(ids), GAMES_AT_ONCE):
        batch = list(games.filter(id__in=ids[at : at + GAMES_AT_ONCE]))
        for game in batch:
            basis = {"rounds": rounds_compared(game)}
            game.summary = {"basis": basis, "lines": game.summary["lines"]}
        games.bulk_update(batch, ["summary"])


class Migration(migrations.Migration):
    dependencies = [("games", "0002_fact_columns")]

    operations = [migrations.RunPython(keep_log_lines), migrations.RunPython(strip_summaries)]
