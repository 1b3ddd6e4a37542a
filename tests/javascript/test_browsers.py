"""The packed package in Chromium and Firefox. Each page reports to the test's own server."""

import json
import os
import queue
import signal
import subprocess
import threading
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

import wordquery
from bad_bundles import bad_bundles
from random_questions import Asker, build_random, comparable
from support import needed

pytestmark = pytest.mark.slow

PAGES = {"no bundler": "page.html", "worker": "worker.html", "vite": "dist/index.html"}
# Neither browser may look up any other host.
FIREFOX_SETTINGS = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}
CHROMIUM_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync", "--no-proxy-server"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def chromium(profile):
    as_root = ["--no-sandbox"] * (os.geteuid() == 0)
    return [needed("chromium"), *CHROMIUM_FLAGS, *as_root, f"--user-data-dir={profile}"]


def firefox(profile):
    lines = [f"user_pref({json.dumps(each)[1:-1]});\n" for each in FIREFOX_SETTINGS.items()]
    (profile / "user.js").write_text("".join(lines))
    return [needed("firefox-esr"), "--no-remote", "--profile", profile]


@pytest.fixture(scope="module")
def server(project):
    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *arguments):
            super().__init__(*arguments, directory=project.folder)

        def do_POST(self):
            server.reports.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(204)
            self.end_headers()

    assert not project.tool("vite", "build", "--base", "./").stderr
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.reports = queue.Queue()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def check_more(project, tmp_path_factory):
    """Each browser has its own gzip and its own Unicode, and must do as Node does."""
    bad, asked, artifacts = bad_bundles(), [], tmp_path_factory.mktemp("more")
    for name, (data, _) in bad.items():
        (project.folder / f"{name}.wq").write_bytes(data)
        asked.append({"route": "list", "parameters": {"dict": name}})
    for name in ("tr", "el", "hi", "ko", "astral"):
        build_random(name, artifacts, 1)
        project.pack(name, artifacts)
        asker = Asker(wordquery.open(name, artifacts), 1)
        asked += [asker.question() for _ in range(100)]
    (project.folder / "more.json").write_text(json.dumps(asked))
    in_node = list(map(comparable, project.ask(asked)[len(bad) :]))

    def check(answers):
        kinds = [json.loads(line)["error"]["kind"] for line in answers[: len(bad)]]
        assert kinds == [kind for _, kind in bad.values()]
        assert list(map(comparable, answers[len(bad) :])) == in_node

    return check


@pytest.mark.parametrize("page", PAGES)
@pytest.mark.parametrize("browser", [chromium, firefox])
def test_it_answers(browser, page, server, check_questions, check_more, tmp_path):
    command = [*browser(tmp_path), "--headless"]
    address = f"http://127.0.0.1:{server.server_port}/{PAGES[page]}"
    with subprocess.Popen([*command, address], start_new_session=True) as process:
        try:
            report = server.reports.get(timeout=120)
        finally:
            process.terminate()  # so that it removes its temporary files
            with suppress(subprocess.TimeoutExpired):
                process.wait(10)
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    check_questions(report["shared"])
    check_more(report["more"])
