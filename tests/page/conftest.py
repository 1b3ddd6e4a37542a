import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

import wordquery
from live_server import PATIENCE, Server
from page_support import MARKUP, PHONE, WORDS, build
from static_site import Host, calendars
from support import needed


@pytest.fixture(scope="session")
def folder(english, tmp_path_factory):
    artifacts = tmp_path_factory.mktemp("page") / "artifacts"
    shutil.copytree(Path(english.artifacts, "english"), artifacts / "english")
    for name, (words, options) in WORDS.items():
        build(artifacts, name, words, **options)
    return artifacts


@pytest.fixture(scope="session")
def server(folder):
    with Server("--artifacts", folder, "--dict", "english", "--seconds", 30) as running:
        yield running


@pytest.fixture(scope="session")
def daily(folder, tmp_path_factory):
    """A static site with games from ten days ago until tomorrow. Boggle's began two days ago."""
    scratch, words = tmp_path_factory.mktemp("daily"), wordquery.open("english", folder)
    files = calendars(words, scratch / "private", -10, 14, ["wordle", "ladder"])
    files += calendars(words, scratch / "private", -2, 6, ["boggle"], boggle={"min_length": 4})
    names = ["english", "es", "he"]
    wordquery.site(scratch / "public", names, folder, title=MARKUP, calendar=files, until="+1")
    with Host(scratch / "public") as host:
        yield host


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running, which must end before other files' tests start."""
    chromium = needed("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=["--disable-gpu", "--disable-quic"]
        )


@pytest.fixture
def visit(browser):
    """Returns a new visitor's page.

    A test fails if a script does, or if the page breaks its policy or asks another host.
    """
    contexts, faults = [], []

    def new_page(url, **options):
        context = browser.new_context(base_url=url, service_workers="block", **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE * 1000)
        origin = "/".join(url.split("/")[:3]) + "/"
        context.on("weberror", lambda failure: faults.append(failure.error.stack))
        context.on("request", lambda sent: origin in sent.url or faults.append(sent.url))
        context.on("console", lambda said: "Security Policy" in said.text and faults.append(said))
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(visit, server):
    return visit(server.url)


@pytest.fixture
def phone(visit, server):
    return visit(server.url, **PHONE)
