"""uvicorn's HTTP, with a limit on a request's line and headers, and our own error document."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from wordquery import InputError, to_json

from .limits import MAX_HEAD_BYTES

UNREADABLE = InputError(
    f"this is not HTTP, or its address and headers are past the limit of {MAX_HEAD_BYTES:,} bytes\n"
    "  percent-encode the address, and send long input as a JSON body with POST"
)


class LimitedProtocol(HttpToolsProtocol):
    _unfinished = 0  # bytes received since the parser last finished a head or gave some body

    def data_received(self, data: bytes) -> None:
        self._unfinished += len(data)
        super().data_received(data)
        if self._unfinished > MAX_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response("")

    def on_headers_complete(self) -> None:
        if self._unfinished > MAX_HEAD_BYTES and self._head_bytes() > MAX_HEAD_BYTES:
            raise ValueError("the head is too long")  # the parser reports this as unreadable
        self._unfinished = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unfinished = 0
        super().on_body(body)

    def _head_bytes(self) -> int:
        return len(self.url) + sum(len(name) + len(value) for name, value in self.headers)

    def send_400_response(self, msg: str) -> None:
        body = to_json(UNREADABLE.as_dict()).encode()
        self.transport.write(
            b"HTTP/1.1 400 Bad Request\r\ncontent-type: application/json\r\n"
            b"content-length: %d\r\nconnection: close\r\n\r\n%b" % (len(body), body)
        )
        self.transport.close()
