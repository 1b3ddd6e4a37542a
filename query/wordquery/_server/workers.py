"""Several workers, which end when their parent closes a pipe, or is killed and so closes it.

A signal would not do: a killed parent sends none, and on Windows it goes to the whole console.
"""

import signal
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from starlette.types import ASGIApp
from uvicorn import Config
from uvicorn.supervisors import Multiprocess

from .app import Settings, create_app


class PipeEnd(Protocol):
    def recv_bytes(self) -> bytes: ...


class Workers(Multiprocess):
    def __init__(self, config: Config, listener: socket.socket, close: Callable[[], None]) -> None:
        super().__init__(config, [listener])
        self._close_pipe = close

    def terminate_all(self) -> None:
        self._close_pipe()


def worker_app(settings: Settings, pipe: PipeEnd) -> ASGIApp:
    def end_with_the_pipe() -> None:
        with suppress(EOFError, OSError):
            pipe.recv_bytes()
        signal.raise_signal(signal.SIGTERM)

    threading.Thread(target=end_with_the_pipe, daemon=True).start()
    return create_app(settings)
