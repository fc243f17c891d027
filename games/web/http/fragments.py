"""Parts of pages that are rendered once and kept. None may differ between devices of one role."""

import gzip
import threading
from collections.abc import Callable, Hashable
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.selectors.cache import Cache


class Fragment(NamedTuple):
    """Kept compressed, as nearly every device takes it."""

    packed: bytes

    @property
    def html(self) -> SafeString:
        return SafeString(gzip.decompress(self.packed).decode())

    def response(self, request: HttpRequest) -> HttpResponse:
        if "gzip" not in request.headers.get("Accept-Encoding", ""):
            return HttpResponse(self.html)
        return HttpResponse(self.packed, headers={"Content-Encoding": "gzip"})


_fragments: Cache[Fragment] = Cache(room=4_000_000)
_pieces: Cache[SafeString] = Cache(room=1_100)
_one_at_a_time = threading.Lock()


def kept_fragment(key: Hashable, version: Hashable) -> Fragment | None:
    return _fragments.get((key, get_language()), version)


def keep_fragment(key: Hashable, version: Hashable, html: str) -> Fragment:
    fragment = Fragment(gzip.compress(html.encode(), compresslevel=4))
    return _fragments.put((key, get_language()), version, fragment, len(fragment.packed))


def rendered_once(key: Hashable, version: Hashable, render: Callable[[], str]) -> Fragment:
    """`version` must hold the edition, since highlights and chances follow from other games."""
    if fragment := kept_fragment(key, version):
        return fragment
    # Every phone at a table asks at the same moment, and one rendering serves them all.
    with _one_at_a_time:
        return kept_fragment(key, version) or keep_fragment(key, version, render())


def piece(key: Hashable, version: object, render: Callable[[], SafeString]) -> SafeString:
    """A small part of a fragment, which outlives it. `version` is all that it is made from."""
    return _pieces.get_or_make((key, get_language()), version, render)
