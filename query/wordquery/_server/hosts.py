"""Refuses a foreign `Host` on loopback.

A site can point its own name at 127.0.0.1, and a browser would then let it read our answers.
"""

import ipaddress
import re
from functools import lru_cache

from starlette.types import ASGIApp, Receive, Scope, Send

from .errors import ForeignHostError, error_response, shown

_HOST = re.compile(r"(?:\[(?P<bracketed>[^]]*)\]|(?P<plain>[^:]*))(?::[0-9]*)?")


class LocalHostsOnly:
    def __init__(self, app: ASGIApp, name: str) -> None:
        self._app, self._name = app, name.lower()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        for header, value in scope.get("headers", ()):
            if header == b"host" and not _is_local(value, self._name):
                host = shown(value.decode("latin-1"))
                error = ForeignHostError(
                    f"this server is for its own machine, not the host {host}\n"
                    "  call it as localhost, or start it with --host 0.0.0.0"
                )
                return await error_response(error)(scope, receive, send)
        await self._app(scope, receive, send)


def is_loopback(address: str) -> bool:
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return False
    return (getattr(parsed, "ipv4_mapped", None) or parsed).is_loopback


@lru_cache(maxsize=16)
def _is_local(header: bytes, own_name: str) -> bool:
    if not (parts := _HOST.fullmatch(header.decode("latin-1").lower())):
        return False
    name = parts["bracketed"] or parts["plain"] or ""
    return name in ("localhost", own_name) or is_loopback(name)
