"""uvicorn's HTTP/1.1, made to read every request whole or refuse it with our error document."""

from asyncio import Transport
from collections import deque

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from wordquery import InputError, to_json

from .limits import MAX_HEAD_BYTES, MAX_READ_AHEAD

UNREADABLE = InputError(
    "this is not HTTP/1.1, or its address and headers are past the limit of "
    f"{MAX_HEAD_BYTES:,} bytes\n"
    "  percent-encode the address, and send long input as a JSON body with POST"
)


class LimitedProtocol(HttpToolsProtocol):
    _unfinished = 0  # bytes received since the parser last finished a head or gave some body
    _is_unreadable = False

    def connection_made(self, transport: Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._unanswered: deque[RequestResponseCycle] = deque()

    def connection_lost(self, exc: Exception | None) -> None:
        """uvicorn tells only the last request, though it is the first that is running."""
        for cycle in self._unanswered:
            cycle.disconnected = True
            cycle.message_event.set()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._is_unreadable:
            return
        self._unset_keepalive_if_required()
        self._unfinished += len(data)
        try:
            while data:
                data = self._parse(data)
        except HttpParserError:
            self._is_unreadable = True
        if self._is_unreadable or self._unfinished > MAX_HEAD_BYTES:
            self._refuse()

    def _parse(self, data: bytes) -> bytes:
        """Return what is still to be parsed.

        The parser skips the body of a request that offers another protocol, as Java's do. We
        decline the offer, so it is given that request again without it.
        """
        try:
            self.parser.feed_data(data)
        except HttpParserUpgrade as stop:
            method, version = self.parser.get_method(), self.parser.get_http_version().encode()
            lines = [b"%b %b HTTP/%b" % (method, self.url, version)]
            lines += [b"%b: %b" % header for header in self.headers if header[0] != b"upgrade"]
            self.parser = HttpRequestParser(self)
            self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # as uvicorn's
            return b"\r\n".join([*lines, b"", data[stop.args[0] :]])
        return b""

    def on_headers_complete(self) -> None:
        """The parser reports any exception as an unreadable request."""
        if self._unfinished > MAX_HEAD_BYTES and self._head_bytes() > MAX_HEAD_BYTES:
            raise ValueError("the head is too long")
        if self.parser.should_upgrade():
            if self.parser.get_method() == b"CONNECT":
                raise ValueError("this is no proxy")
            return
        self._unfinished = 0
        super().on_headers_complete()
        self._unanswered.append(self.cycle)
        if 0 < len(self.pipeline) <= MAX_READ_AHEAD:
            self.flow.resume_reading()  # uvicorn has paused, and would not see the caller leave
        if self.expect_100_continue:
            # If it is refused, no one can tell whether its body or another request comes next.
            self.cycle.keep_alive = False

    def on_body(self, body: bytes) -> None:
        self._unfinished = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            super().on_message_complete()

    def on_response_complete(self) -> None:
        self._unanswered.popleft()
        if self._is_unreadable:
            self._refuse()
        super().on_response_complete()

    def _head_bytes(self) -> int:
        return len(self.url) + sum(len(name) + len(value) for name, value in self.headers)

    def _refuse(self) -> None:
        """Wait for the requests that came whole, or one of those would seem to be refused."""
        self._is_unreadable = True
        if self.transport.is_closing() or (self._unanswered and not self._unanswered[0].more_body):
            return
        body = to_json(UNREADABLE.as_dict()).encode()
        self.transport.write(
            b"HTTP/1.1 400 Bad Request\r\ncontent-type: application/json\r\n"
            b"content-length: %d\r\nconnection: close\r\n\r\n%b" % (len(body), body)
        )
        self.transport.close()
