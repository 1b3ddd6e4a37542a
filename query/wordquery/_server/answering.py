"""Answers the routes under /v1."""

from starlette.requests import ClientDisconnect, Request
from starlette.types import Receive, Scope, Send

from wordquery import Cancel, OutOfTimeError

from .dictionaries import Dictionaries
from .errors import error_response
from .limits import INSTANT_INPUT_BYTES, INSTANT_SECONDS, THREADS_FOR_REQUEST
from .queries import Answer, Query
from .reading import read_body, read_values
from .threads import Threads


class Answering:
    """One query's ASGI endpoint."""

    def __init__(
        self, query: Query, dictionaries: Dictionaries, threads: Threads, seconds: float
    ) -> None:
        self._query, self._dictionaries = query, dictionaries
        self._threads, self._most_seconds = threads, seconds
        self._takes_threads = "threads" in query.parameters

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            body, version = await self._answer(scope, receive)
        except ClientDisconnect:
            return
        except Exception as error:
            await error_response(error)(scope, receive, send)
        else:
            await send_json(send, body, version)

    async def _answer(self, scope: Scope, receive: Receive) -> Answer:
        query, dictionaries, query_string = self._query, self._dictionaries, scope["query_string"]
        body = await read_body(Request(scope, receive)) if scope["method"] == "POST" else b""
        values = read_values(query, query_string, body)
        name, seconds = values.pop("dict", None), self._most_seconds
        if "seconds" in values:
            seconds = min(values.pop("seconds"), seconds)
        if self._takes_threads:
            values["threads"] = min(values.get("threads", THREADS_FOR_REQUEST), THREADS_FOR_REQUEST)
        # A search that is stopped gives a worse answer and no error, so it cannot be tried first.
        if not query.command.is_search and len(query_string) + len(body) <= INSTANT_INPUT_BYTES:
            try:
                return query.answer(
                    dictionaries, name, values, seconds=min(seconds, INSTANT_SECONDS)
                )
            except OutOfTimeError:
                pass

        def work(cancel: Cancel) -> Answer:
            try:
                return query.answer(dictionaries, name, values, seconds=seconds, cancel=cancel)
            except OutOfTimeError:
                raise OutOfTimeError(
                    f"the query had no answer after {seconds:g} seconds\n"
                    f"  ask for less; this server allows at most {self._most_seconds:g} seconds"
                ) from None

        async def leaving() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass

        return await self._threads.run(work, leaving)


async def send_json(send: Send, body: bytes, version: str | None = None) -> None:
    headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
    if version is not None:
        headers.append((b"x-dictionary-id", version.encode()))
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    await send({"type": "http.response.body", "body": body})
