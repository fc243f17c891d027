"""Plain points that were kept under a preset's name count with it. No result changes."""

from typing import Any

from django.db import migrations

from games.analysis.game_types import current_type


def rename_types(apps: Any, _: Any) -> None:
    games = apps.get_model("games", "Game")._base_manager
    for old in set(games.order_by().values_list("game_type", flat=True)):
        if (new := current_type(old)) != old:
            games.filter(game_type=old).update(game_type=new)


class Migration(migrations.Migration):
    dependencies = [("games", "0011_occasions_and_draws")]

    operations = [migrations.RunPython(rename_types)]
