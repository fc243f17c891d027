"""Holds a live page's "anything new?" until there is, without holding a thread.

Django answers first, so access is its decision alone. If it says "nothing yet" and names a game
and version in `HOLD_HEADER`, the reply is kept back; when the version moves it is asked again.
"""

import asyncio
from io import BytesIO

from games.web.http.polling import HELD_HEADER, HOLD_HEADER
from scoreboard.server.asgi_types import Receive, Scope
from scoreboard.server.django_threads import DjangoThreads, Reply
from scoreboard.server.watcher import Watcher

HOLD_SECONDS = 20
MOST_WAITERS = 2_000

watcher = Watcher()
# A table's phones all ask at once. In turn they are served sooner than by threads that interrupt
# each other, and no crowd of viewers can take the thread that a score needs.
_django = DjangoThreads(1)


def is_poll(scope: Scope) -> bool:
    return bool(scope["method"] == "GET" and scope["path"].endswith("/live"))


async def held_reply(scope: Scope, receive: Receive) -> Reply:
    """Call once the body is read, so that the next message can only be a disconnect."""
    reply = await _django.ask(scope, BytesIO())
    hold = dict(reply.headers).get(HOLD_HEADER)
    if hold and watcher.waiting < MOST_WAITERS:
        game_id, version = hold.split()
        gone = asyncio.ensure_future(receive())
        try:
            if await watcher.moved(game_id, version, HOLD_SECONDS, unless=gone):
                reply = await _django.ask(scope, BytesIO())
        finally:
            gone.cancel()
        reply.headers.append((HELD_HEADER, "1"))
    return reply
