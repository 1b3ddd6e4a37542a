"""Answers the routes under /v1."""

from starlette.requests import ClientDisconnect, Request
from starlette.types import Receive, Scope, Send

from wordquery import Cancel, OutOfTimeError, info

from .dictionaries import Dictionaries
from .errors import error_response
from .limits import INSTANT_BYTES, INSTANT_SECONDS, MAX_THREADS
from .queries import Answer, Query, Values
from .reading import has_body, read_body, read_values
from .threads import Threads


class QueryEndpoint:
    """Tries a query on the event loop, and runs it on a thread if that takes too long."""

    def __init__(
        self, query: Query, dictionaries: Dictionaries, threads: Threads, seconds: float
    ) -> None:
        self._query, self._dictionaries = query, dictionaries
        self._threads, self._most_seconds = threads, seconds
        self._takes_threads = "threads" in query.parameters
        # A search that is stopped gives a worse answer and no error, so it cannot be tried first.
        # `info` opens every dictionary.
        self._may_be_instant = not query.command.is_search and query.command.function is not info

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            body = await read_body(Request(scope, receive)) if has_body(scope) else b""
            values = read_values(self._query, scope["query_string"], body)
            name = values.pop("dict", None)
            seconds = min(values.get("seconds", self._most_seconds), self._most_seconds)
            if self._takes_threads:
                values["threads"] = min(values.get("threads", MAX_THREADS), MAX_THREADS)
            await self._dictionaries.catch_up(name)
            answer = None
            if self._may_be_instant and len(scope["query_string"]) + len(body) <= INSTANT_BYTES:
                answer = self._on_the_loop(name, values, seconds)
            text, version = answer or await self._on_a_thread(name, values, seconds, receive)
        except ClientDisconnect:
            return
        except Exception as error:
            await error_response(error)(scope, receive, send)
        else:
            await send_json(send, text, version)

    def _on_the_loop(self, name: str | None, values: Values, seconds: float) -> Answer | None:
        values["seconds"] = min(seconds, INSTANT_SECONDS)
        try:
            return self._query.answer(self._dictionaries, name, values, is_on_loop=True)
        except OutOfTimeError:
            return None

    async def _on_a_thread(
        self, name: str | None, values: Values, seconds: float, receive: Receive
    ) -> Answer:
        def work(cancel: Cancel) -> Answer:
            stopping = {"seconds": seconds, "cancel": cancel}
            return self._query.answer(self._dictionaries, name, values | stopping)

        async def until_disconnect() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass

        try:
            return await self._threads.run(work, until_disconnect)
        except OutOfTimeError:
            raise OutOfTimeError(
                f"the query had no answer after {seconds:g} seconds\n"
                f"  ask for less; this server allows at most {self._most_seconds:g} seconds"
            ) from None


async def send_json(send: Send, body: bytes, version: str | None = None) -> None:
    headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
    if version is not None:
        headers.append((b"x-dictionary-id", version.encode()))
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    await send({"type": "http.response.body", "body": body})
