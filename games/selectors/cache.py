"""The one kind of cache: values that nobody alters, each kept for as long as its version holds."""

import threading
from collections.abc import Callable, Hashable
from typing import Any, Generic, NamedTuple, TypeVar
from weakref import WeakSet

from cachetools import LRUCache

Value = TypeVar("Value")

_caches: WeakSet["Cache[Any]"] = WeakSet()


class _Kept(NamedTuple):
    version: object
    value: Any
    size: int


class Cache(Generic[Value]):
    """One version a key. Past `room`, the longest unused go; the latest stays, however large."""

    def __init__(self, room: int) -> None:
        self._kept: LRUCache[Hashable, _Kept] = LRUCache(room, lambda kept: min(kept.size, room))
        self._lock = threading.Lock()
        _caches.add(self)

    def _find(self, key: Hashable) -> _Kept | None:
        with self._lock:
            return self._kept.get(key)

    def get(self, key: Hashable, version: object) -> Value | None:
        kept = self._find(key)
        return kept.value if kept and kept.version == version else None

    def latest(self, key: Hashable) -> Value | None:
        """Of whatever version, as a head start on working out the next."""
        kept = self._find(key)
        return kept.value if kept else None

    def put(self, key: Hashable, version: object, value: Value, size: int = 1) -> Value:
        with self._lock:
            self._kept[key] = _Kept(version, value, size)
        return value

    def get_or_make(self, key: Hashable, version: object, make: Callable[[], Value]) -> Value:
        value = self.get(key, version)
        return self.put(key, version, make()) if value is None else value

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()


def clear_caches() -> None:
    for cache in list(_caches):
        cache.clear()
