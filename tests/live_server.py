"""A real `wq serve` process, on a free port of the loopback address."""

import http.client
import json
import re
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import psutil

from support import WQ

PATIENCE = 60
SEARCH = "/v1/puzzle/boggle?best=true&size=3x3"  # it uses all the time that it is given


class Response(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    text: str

    @property
    def json(self):
        return json.loads(self.text)

    @property
    def failure(self):
        return self.status, self.json["error"]["kind"]


def eventually(condition):
    """Return the first true value of the condition."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


def response_of(connection):
    try:
        response = connection.getresponse()
        return Response(response.status, response.headers, response.read().decode())
    finally:
        connection.close()


class Server:
    def __init__(self, *options, **starting):
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._log = Path(self._folder.name, "log")
        command = [*WQ, "serve", "--port", "0", *map(str, options)]
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                command, stderr=log, stdin=subprocess.DEVNULL, **starting
            )
        eventually(lambda: "\n" in self.log or self.process.poll() is not None)
        started = re.search(r"http://127\.0\.0\.1:(\d+)", self.log)
        assert started, self.log
        self.url, self.port = started[0], int(started[1])

    @property
    def log(self):
        return self._log.read_text("utf-8")

    def send(self, path, body=None, method=None, headers=()):
        """Return the connection, without waiting for the response."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        data = json.dumps(body) if isinstance(body, dict | list) else body
        connection.request(method or ("GET" if body is None else "POST"), path, data, dict(headers))
        return connection

    def begin(self, search):
        """As `send`, but wait until the worker that took the search is seen to be running it."""
        connection = self.send("/healthz")
        connection.getresponse().read()
        parent, port = psutil.Process(self.process.pid), connection.sock.getsockname()[1]
        [worker] = [
            each
            for each in (parent, *parent.children())
            if any(other.raddr[1:] == (port,) for other in each.net_connections())
        ]
        before = worker.cpu_times().user
        connection.request("GET", search)
        eventually(lambda: worker.cpu_times().user > before + 0.1)
        return connection

    def ask(self, *arguments, **options):
        return response_of(self.send(*arguments, **options))

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), PATIENCE)

    def is_closed(self):
        try:
            self.connect().close()
        except ConnectionError:
            return True
        return False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
        log = self.log
        self._folder.cleanup()
        assert "Traceback" not in log
