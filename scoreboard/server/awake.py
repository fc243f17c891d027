"""Keeping the host from going to sleep in the middle of a game."""

from contextlib import ExitStack, suppress
from datetime import timedelta

from django.utils import timezone

from games.models import Change
from games.selectors.games import games_in_play

#: Longer than a meal, shorter than a night.
LEFT_AFTER = timedelta(hours=2)


def is_anyone_playing() -> bool:
    playing = games_in_play().order_by()
    return Change.objects.filter(game__in=playing, at__gt=timezone.now() - LEFT_AFTER).exists()


class StayAwake:
    """For one thread's use. The system lets go by itself when the process ends."""

    def __init__(self) -> None:
        self._held: ExitStack | None = None

    def follow_the_games(self) -> None:
        wanted = is_anyone_playing()
        # A server or a Raspberry Pi has no desktop to ask, and does not sleep anyway.
        with suppress(Exception):
            if wanted and self._held is None:
                self._held = ExitStack()
                from wakepy import keep

                self._held.enter_context(keep.running(on_fail="pass"))
            elif not wanted and self._held is not None:
                held, self._held = self._held, None
                held.close()
