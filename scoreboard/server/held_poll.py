"""Holds a live page's "anything new?" until there is, without holding a thread.

Django answers first, so access is its decision alone. If it says "nothing yet" and names a game
and version in `HOLD_HEADER`, the reply is kept back; when the version moves it is asked again.
"""

import asyncio

from games.web.http.polling import HELD_HEADER, HOLD_HEADER
from scoreboard.server.asgi_types import Message, Receive, Scope, Send
from scoreboard.server.bridge import django_on_threads
from scoreboard.server.watcher import Watcher

HOLD_SECONDS = 20
MOST_WAITERS = 2_000

watcher = Watcher()
# A table's phones all ask at once. In turn they are served sooner than by threads that interrupt
# each other, and no crowd of viewers can take the thread that a score needs.
_django = django_on_threads(1)


def is_poll(scope: Scope) -> bool:
    return bool(scope["method"] == "GET" and scope["path"].endswith("/live"))


async def answer_poll(scope: Scope, receive: Receive, send: Send) -> None:
    """Call once the body is read, so that the next message can only be a disconnect."""
    reply = await _ask(scope)
    hold = dict(reply[0]["headers"]).get(HOLD_HEADER.lower().encode())
    if hold and watcher.waiting < MOST_WAITERS:
        game_id, version = hold.decode().split()
        gone = asyncio.ensure_future(receive())
        try:
            if await watcher.moved(game_id, version, HOLD_SECONDS, unless=gone):
                reply = await _ask(scope)
        finally:
            gone.cancel()
        reply[0]["headers"].append((HELD_HEADER.encode(), b"1"))
    for message in reply:
        await send(message)


async def _ask(scope: Scope) -> list[Message]:
    reply: list[Message] = []

    async def no_body() -> Message:
        return {"type": "http.request"}

    async def keep(message: Message) -> None:
        reply.append(message)

    await _django(scope, no_body, keep)
    return reply
