"""The ASGI application of one worker."""

import asyncio
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from importlib import resources

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from wordquery import to_json

from .answering import QueryEndpoint, send_json
from .dictionaries import Dictionaries
from .errors import JSON, MethodError, UnknownRouteError, error_response, shown
from .hosts import LocalHostsOnly
from .queries import served
from .schema import openapi
from .threads import Threads

SECONDS_BETWEEN_REFRESHES = 1
PAGE_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "svg": "image/svg+xml",
}
PAGE_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class Settings:
    """What every worker is started with."""

    folder: str
    default_name: str  # the dictionary of a request that names none
    has_named_default: bool  # whether --dict or WQ_DICT chose it
    seconds: float
    origins: list[str]
    local_name: str | None  # the --host, if that is a loopback address or a name for one


def create_app(settings: Settings) -> ASGIApp:
    sys.set_int_max_str_digits(0)  # a count of ladders can have any number of digits
    sys.setrecursionlimit(10_000)  # a hard-mode tree can be as deep as the alphabet is long
    sys.setswitchinterval(0.0005)  # how long the event loop waits for a search to yield the GIL
    dictionaries = Dictionaries(settings.folder, settings.default_name, settings.has_named_default)
    threads, queries = Threads(), served()
    routes = [Route("/healthz", _HealthEndpoint(), methods=["GET"])]
    for query in queries:
        endpoint = QueryEndpoint(query, dictionaries, threads, settings.seconds)
        routes += [Route(path, endpoint, methods=["GET", "POST"]) for path in query.paths]
    routes.append(_static_route("/openapi.json", to_json(openapi(queries)).encode(), JSON))
    routes += _page_routes()

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        dictionaries.refresh()
        refreshing = asyncio.create_task(_keep_refreshing(dictionaries))
        yield
        refreshing.cancel()

    routed = Starlette(routes=routes, lifespan=lifespan)
    routed.add_exception_handler(HTTPException, _no_route)
    routed.router.redirect_slashes = False
    app: ASGIApp = routed
    if settings.origins:
        app = CORSMiddleware(
            app,
            allow_origins=settings.origins,
            allow_methods=["GET", "POST"],
            expose_headers=["X-Dictionary-Id", "Retry-After"],
        )
    return app if settings.local_name is None else LocalHostsOnly(app, settings.local_name)


class _HealthEndpoint:
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send_json(send, b'{"ok": true}')


def _page_routes() -> Iterator[Route]:
    """The files are read once, here, so that no request's path is used as a file name."""
    for file in resources.files("wordquery").joinpath("_sources/js/page").iterdir():
        if media_type := PAGE_TYPES.get(file.name.rpartition(".")[2]):
            path = "/" if file.name == "index.html" else f"/page/{file.name}"
            yield _static_route(path, file.read_bytes(), media_type)


def _static_route(path: str, content: bytes, media_type: str) -> Route:
    async def endpoint(_: Request) -> Response:
        return Response(content, headers=PAGE_HEADERS, media_type=media_type)

    return Route(path, endpoint)


async def _keep_refreshing(dictionaries: Dictionaries) -> None:
    while True:
        await asyncio.sleep(SECONDS_BETWEEN_REFRESHES)
        await asyncio.to_thread(dictionaries.refresh)


async def _no_route(request: Request, error: Exception) -> Response:
    """Starlette raises these for a path or a method that has no route."""
    path, headers = shown(request.scope["path"]), getattr(error, "headers", None) or {}
    if "Allow" not in headers:
        return error_response(
            UnknownRouteError(f"there is no route {path}\n  /openapi.json lists them")
        )
    response = error_response(
        MethodError(f"{path} does not take {request.method}\n  use one of: {headers['Allow']}")
    )
    response.headers.update(headers)
    return response
