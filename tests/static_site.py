"""A static host on a free port of the loopback address, and calendars for the sites that it serves.

wordquery.site("public", calendar=calendars(words, "lists"), until="+1")
with Host("public") as host:
    page.goto(host.url)
"""

import mimetypes
import threading
from datetime import date, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

KINDS = ("wordle", "ladder", "boggle")


def in_days(days):
    return str(date.today() + timedelta(days))


def calendars(words, folder, first=-3, count=8, kinds=KINDS, **terms):
    """Return the files of calendars that start `first` days from today. `terms` are by kind."""
    Path(folder).mkdir(exist_ok=True)
    files = [Path(folder, f"{kind}.json") for kind in kinds]
    for kind, file in zip(kinds, files, strict=True):
        options = {"count": count, "start": in_days(first), "seed": 1 << 50, "force": True}
        assert getattr(words, f"puzzle_{kind}")(
            **options | terms.get(kind, {}), output=file
        ).puzzles
    return files


class Host:
    """Like GitHub Pages, it serves under a path, and lets browsers keep any file for ten minutes.

    `asked` has each request's path. While `is_down`, it drops every connection. `faults` gives a
    status and a body in place of each file whose name ends with a key.
    """

    def __init__(self, folder, path="/games/words/", seconds_cached=600):
        self.folder, self.path, self.seconds_cached = Path(folder).resolve(), path, seconds_cached
        self.asked, self.is_down, self.faults = [], False, {}
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.host = self
        self.url = f"http://127.0.0.1:{self._server.server_port}{path}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def answer(self, path):
        """Return a status, a body and a type."""
        name = path.removeprefix(self.path) or "index.html"
        for ending, (status, body) in self.faults.items():
            if name.endswith(ending):
                return status, body, "text/html"
        file = (self.folder / name).resolve()
        if not (file.is_relative_to(self.folder) and file.is_file()):
            return 404, b"<h1>Not found</h1>", "text/html"
        return 200, file.read_bytes(), mimetypes.guess_type(name)[0] or "application/octet-stream"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        if host.is_down:
            return
        host.asked.append(path := self.path.partition("?")[0])
        status, body, kind = host.answer(path)
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        if status == 200:
            self.send_header("Cache-Control", f"max-age={host.seconds_cached}")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    do_HEAD = do_GET

    def log_message(self, *_):
        pass
