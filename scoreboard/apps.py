import gc
from typing import Any

from django.apps import AppConfig, apps
from django.db.models.signals import pre_migrate
from django.utils import translation

from games.rules.translation import use_catalogue


class ScoreboardConfig(AppConfig):
    name = "scoreboard"

    def ready(self) -> None:
        # Years of games are many objects and no garbage, which each full collection walks again.
        gc.set_threshold(10_000, 4, 200)
        use_catalogue(translation)
        # A signal, so that Django's own `migrate` is covered however it is started.
        pre_migrate.connect(_before_migrating, sender=apps.get_app_config("games"))


def _before_migrating(*, plan: list[Any], **_: Any) -> None:
    from scoreboard.backups.automatic import back_up_before_upgrade
    from scoreboard.install.database import refuse_newer

    refuse_newer()
    if plan:
        back_up_before_upgrade()
