"""A route that returns a constant, written as Starlette's routes usually are, on our server."""

import socket
import sys

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route


async def constant(_: Request) -> JSONResponse:
    return JSONResponse({"ok": True})


with socket.create_server(("127.0.0.1", 0)) as listener:
    config = uvicorn.Config(
        Starlette(routes=[Route("/healthz", constant)]),
        loop="uvloop",
        http="httptools",
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        server_header=False,
    )
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", file=sys.stderr, flush=True)
    uvicorn.Server(config).run([listener])
