"""The site as `serve` runs it: each request is read whole, then answered by Django on a thread."""

from contextlib import closing

from scoreboard.server.asgi_types import Receive, Scope, Send
from scoreboard.server.bridge import django_on_threads
from scoreboard.server.held_poll import answer_poll, is_poll, watcher
from scoreboard.server.request_bodies import Body, read_whole

_django = django_on_threads(6)


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    with closing(Body()) as body:
        if not await read_whole(scope, receive, body):
            await send({"type": "http.response.start", "status": 408})
            await send({"type": "http.response.body"})
        elif is_poll(scope):
            await answer_poll(scope, receive, send)
        else:
            await _django(scope, body.replayed(), send)
    watcher.pass_on_news()
