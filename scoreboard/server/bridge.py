from typing import Any, cast

from a2wsgi import WSGIMiddleware

from scoreboard import wsgi
from scoreboard.server.asgi_types import App

# Room for 16 MB of a download, so that a slow phone seldom keeps a thread waiting.
_BLOCKS_AHEAD = 64


def django_on_threads(count: int) -> App:
    django: Any = wsgi.application
    return cast(App, WSGIMiddleware(django, workers=count, send_queue_size=_BLOCKS_AHEAD))
