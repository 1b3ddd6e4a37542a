"""Checks the options, opens the port, and runs the workers until a signal comes."""

import math
import os
import socket
from functools import partial

import uvicorn

import wordquery
from wordquery import ArtifactError, InputError, Progress, UnknownDictionaryError
from wordquery._system import EVENT_LOOP

from .app import Settings, create_app
from .errors import shown
from .hosts import as_a_browser_sends, is_loopback
from .limits import MAX_WORKERS, SECONDS_FOR_BODY, SECONDS_WAITING
from .protocol import LimitedProtocol
from .workers import run_alone, run_workers

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
}


def run(
    host: str,
    port: int,
    workers: int,
    seconds: float,
    origins: list[str],
    name: str | None,
    artifacts: str | None,
    progress: Progress,
) -> None:
    _check(port, workers, seconds)
    origins = [origin if origin == "*" else as_a_browser_sends(origin) for origin in origins]
    name = name if name is not None else os.environ.get("WQ_DICT") or None
    default_name, folder = _default_name(name, artifacts), wordquery.artifacts_folder(artifacts)
    with _listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        local_name = host if is_loopback(address) else None
        settings = Settings(folder, default_name, name is not None, seconds, origins, local_name)
        config = uvicorn.Config(
            partial(create_app, settings),
            factory=True,
            workers=workers,
            loop=EVENT_LOOP,
            http=LimitedProtocol,
            ws="none",
            lifespan="on",
            log_config=LOGGING,
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=math.ceil(seconds) + SECONDS_WAITING + SECONDS_FOR_BODY,
        )
        names = ", ".join(wordquery.dictionary_names(folder))
        where = f"[{address}]" if ":" in address else address
        announce = partial(progress.note, f"serving {names} at http://{where}:{port}/")
        (run_alone if workers == 1 else run_workers)(config, listener, announce)


def _check(port: int, workers: int, seconds: float) -> None:
    if not 0 <= port <= 65535:
        raise InputError(f"the port must be from 0 to 65535, not {port}")
    if not 1 <= workers <= MAX_WORKERS:
        raise InputError(f"workers must be from 1 to {MAX_WORKERS}, not {workers}")
    if not 0 < seconds < 1e9:
        raise InputError(f"seconds must be above 0 and below a billion, not {seconds:g}")


def _default_name(name: str | None, artifacts: str | None) -> str:
    """Choose as a query does. With no default, the folder's dictionaries are still served."""
    try:
        with wordquery.open(name, artifacts) as words:
            return words.name
    except (UnknownDictionaryError, ArtifactError):
        if name is not None or len(wordquery.dictionary_names(artifacts)) < 2:
            raise
    return "english"


def _listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        return socket.create_server(address[:2], family=family, backlog=2048)
    except (OSError, ValueError) as error:
        why = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise InputError(
            f"cannot listen on {shown(host)}, port {port}: {why}\n"
            "  choose another with --host or --port"
        ) from None
