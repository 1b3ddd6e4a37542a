"""Which hosts and origins may call the server."""

import ipaddress
import re
from contextlib import suppress
from functools import lru_cache

from starlette.types import ASGIApp, Receive, Scope, Send

from wordquery import InputError

from .errors import ForeignHostError, error_response, shown

_HOST = re.compile(r"(?:\[(?P<bracketed>[^]]*)\]|(?P<plain>[^:]*))(?::[0-9]*)?")
_ORIGIN = re.compile(
    r"(?P<scheme>[a-z][a-z0-9+.-]*)://(?:\[(?P<address>[0-9a-f:]+)\]|(?P<name>[a-z0-9._-]+))"
    r"(?::(?P<port>[0-9]{1,5}))?/?"
)
_USUAL_PORTS = {"http": 80, "https": 443}


class LocalHostsOnly:
    """A site can point its own name at 127.0.0.1, and a browser would let it read our answers."""

    def __init__(self, app: ASGIApp, name: str) -> None:
        self._app, self._name = app, name.lower().removesuffix(".")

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


def as_a_browser_sends(origin: str) -> str:
    """Return "https://games.example" for "HTTPS://Games.example:443/"."""
    if parts := _ORIGIN.fullmatch(origin.lower()):
        scheme, port = parts["scheme"], int(parts["port"] or 0)
        with suppress(ValueError):
            host = parts["name"] or f"[{ipaddress.IPv6Address(parts['address'])}]"
            if port < 1 << 16:
                return f"{scheme}://{host}" + f":{port}" * (
                    port not in (0, _USUAL_PORTS.get(scheme))
                )
    advice = (
        "give a scheme and one host with no path, as in https://games.example, or * for all"
        if origin.isascii()
        else "write the host as a browser sends it, in its xn-- form"
    )
    raise InputError(f"{shown(origin)} is not an origin\n  {advice}")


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
    name = name.removesuffix(".")
    # RFC 6761 keeps every name under localhost for this machine, so no site can own one.
    return name in ("localhost", own_name) or name.endswith(".localhost") or is_loopback(name)
