"""One task a process that notices when watched games change."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from django.db import DatabaseError, connection

from games.selectors.versions import watched_versions
from games.services.revisions import revision_moved

# A write in this process wakes the watcher at once. This catches writes by other processes.
CHECK_EVERY_SECONDS = 0.25

logger = logging.getLogger(__name__)


class Watcher:
    def __init__(self) -> None:
        self._waiters: dict[asyncio.Future[bool], tuple[str, str]] = {}
        self._thread = ThreadPoolExecutor(1, "watcher")
        self._wake = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._stopped = False
        self._has_news = False
        revision_moved.connect(self._note_news)

    @property
    def waiting(self) -> int:
        return len(self._waiters)

    async def moved(
        self, game_id: str, version: str, seconds: float, *, unless: asyncio.Future[Any]
    ) -> bool:
        """Whether the game leaves `version` within `seconds`, and before `unless` is done."""
        if self._stopped:
            return False
        waiter: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiters[waiter] = (game_id, version)
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._watch())
        try:
            await asyncio.wait([waiter, unless], timeout=seconds, return_when="FIRST_COMPLETED")
        finally:
            del self._waiters[waiter]
        return waiter.done() and waiter.result()

    def pass_on_news(self) -> None:
        """Call once a writer has its reply, which would otherwise queue behind the viewers'."""
        if self._has_news:
            self._has_news = False
            self._wake.set()

    def stop(self) -> None:
        """Release every waiter, or Ctrl-C would wait for them. Safe in a signal handler."""
        self._stopped = True
        if self._task and not self._task.done():
            self._task.get_loop().call_soon_threadsafe(self._wake.set)

    def _note_news(self, **_: object) -> None:
        self._has_news = True

    async def _watch(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiters:
            self._wake.clear()
            # Only those who were waiting before the query: a later one may know a newer version.
            asked = dict(self._waiters)
            game_ids = list({game_id for game_id, _ in asked.values()})
            now = (
                None if self._stopped else await loop.run_in_executor(self._thread, _read, game_ids)
            )
            for waiter, (game_id, version) in asked.items():
                changed = now is not None and now.get(game_id) != version
                if (changed or self._stopped) and not waiter.done():
                    waiter.set_result(changed)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), CHECK_EVERY_SECONDS)


def _read(game_ids: list[str]) -> dict[str, str] | None:
    try:
        return watched_versions(game_ids)
    except DatabaseError:
        logger.exception("Could not check for new scores")
        connection.close()
        return None
