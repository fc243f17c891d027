"""More server processes on the same socket. They are spawned, which works on every system.

Not uvicorn's supervisor: its workers outlive a parent that is killed, and keep the port.
"""

import logging
import multiprocessing
import os
import signal
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import django

from scoreboard.server.listener import serve_on

_RESTART_AFTER_SECONDS = 1

logger = logging.getLogger(__name__)


@contextmanager
def other_workers(listener: socket.socket, workers: int) -> Iterator[None]:
    """All but one of `workers`: the caller serves too."""
    stopping = threading.Event()
    for _ in range(workers - 1):
        threading.Thread(target=_keep_one, args=[listener, stopping], daemon=True).start()
    try:
        yield
    finally:
        stopping.set()
        for process in multiprocessing.active_children():
            process.terminate()


def _keep_one(listener: socket.socket, stopping: threading.Event) -> None:
    spawn = multiprocessing.get_context("spawn")
    while not stopping.is_set():
        process = spawn.Process(target=_work, args=[listener], daemon=True)
        process.start()
        process.join()
        # Ctrl-C may stop a worker a moment before it stops this process.
        if not stopping.wait(_RESTART_AFTER_SECONDS) and process.exitcode:
            logger.error("A server process stopped (%s); starting another.", process.exitcode)


def _work(listener: socket.socket) -> None:
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    with suppress(KeyboardInterrupt):
        django.setup()
        serve_on(listener)


def _stop_with_parent() -> None:
    """Even if that is killed outright, or the port would stay taken."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
