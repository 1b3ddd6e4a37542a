"""The server's event loop on Windows, where neither of asyncio's will do as it is.

The selector loop fails with more than 512 connections. The proactor loop cannot accept from a
socket that other workers share, and closes that socket for good if a client leaves while it is
being accepted. So this is the proactor loop, with connections accepted by a thread.
"""

import asyncio
import select
import socket
import sys
import threading
import time
from concurrent.futures import Future
from typing import Any

assert sys.platform == "win32"

SECONDS_BETWEEN_LOOKS = 0.25
SECONDS_AFTER_FAILURE = 0.001

Accepted = tuple[socket.socket, Any]


def new_loop() -> asyncio.AbstractEventLoop:
    return asyncio.ProactorEventLoop(_Proactor())


class _Proactor(asyncio.IocpProactor):
    def accept(self, listener: socket.socket) -> asyncio.Future[Accepted]:
        accepted = Future[Accepted]()
        # A daemon, since `accept` can block if another worker takes the connection first.
        threading.Thread(target=_accept, args=[listener, accepted], daemon=True).start()
        return asyncio.wrap_future(accepted)


def _accept(listener: socket.socket, accepted: Future[Accepted]) -> None:
    while not accepted.cancelled():
        try:
            if not select.select([listener], [], [], SECONDS_BETWEEN_LOOKS)[0]:
                continue
            connection, address = listener.accept()
        except (OSError, ValueError):  # another worker took it, the client left, or we are closing
            time.sleep(SECONDS_AFTER_FAILURE)
            continue
        if accepted.set_running_or_notify_cancel():
            connection.setblocking(False)
            accepted.set_result((connection, address))
        else:
            connection.close()
        return
