"""A static site with the real engine, asked through backend.js. The page's tests do the rest."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

import wordquery
from live_server import PATIENCE, eventually
from static_site import Host, calendars, in_days
from support import files_in, needed, write_words
from wordquery import pipeline

pytestmark = pytest.mark.slow

PETS = "cat cot cog dog dot bat bit big bog bag hat hot hit hog"
SECRETS = {"kinds": ["wordle"], "wordle": {"length": 3}}
LONG_SEARCH = {"strategy": "optimal", "length": 4, "seconds": 600}
BACKEND = "import(new URL('backend.js', document.querySelector('script[src]').src))"


@pytest.fixture(scope="module")
def browser():
    chromium = needed("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=["--disable-gpu", "--disable-quic"]
        )


@pytest.fixture
def host():
    with Host("public") as running:
        yield running


@pytest.fixture
def visit(browser, host):
    """Opens a page. Any test fails if a script does, or if anything is asked for elsewhere."""
    contexts, errors, asked = {}, [], []

    def open_page(url=host.url, service_workers="allow"):
        if service_workers not in contexts:
            contexts[service_workers] = new = browser.new_context(service_workers=service_workers)
            new.set_default_timeout(PATIENCE * 1000)
            new.on("weberror", lambda error: errors.append(error.error))
            new.on("request", lambda request: asked.append(request.url))
        page = contexts[service_workers].new_page()
        page.goto(url)
        return page

    yield open_page
    for context in contexts.values():
        context.close()
    assert not errors and all(url.startswith(host.url) for url in asked)


def call(page, function, *arguments):
    """Return what a function of backend.js gives, or the kind of its refusal."""
    return page.evaluate(
        f"""async ([name, given]) => {{
            const backend = await {BACKEND};
            const late = new Promise((resolve) => setTimeout(resolve, {PATIENCE}_000, "no answer"));
            return Promise.race([backend[name](...given), late]).catch((error) => {{
                if (error instanceof backend.Refusal) return error.kind;
                throw error;
            }});
        }}""",
        [function, arguments],
    )


def is_word(page, text):
    answer = call(page, "ask", "lookup", {"text": [text]})
    return (
        answer if isinstance(answer, str) else answer["document"]["results"][0]["status"] == "word"
    )


def publish(words=PETS, until=0, folder="public", **options):
    pipeline.build(write_words(Path("pets.txt"), words), artifacts="artifacts")
    if not Path("private").exists():
        calendars(wordquery.open(), "private", **SECRETS)
    wordquery.site(folder, calendar="private/wordle.json", until=in_days(until), **options)


def wait_until_kept(page):
    """Wait until the service worker of the page's own export is in charge."""
    eventually(
        lambda: page.evaluate(
            """async () => {
                const { version } = JSON.parse(document.getElementById("site").textContent);
                const kept = await caches.keys();
                const { installing, waiting, active } =
                    (await navigator.serviceWorker.getRegistration()) ?? {};
                return kept.some((name) => name.endsWith(version))
                    && !installing && !waiting && active?.state === "activated"
                    && navigator.serviceWorker.controller === active;
            }"""
        )
    )


def forget_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_with_english_it_is_small_and_answers_as_python_does(english, visit):
    wordquery.site("public")
    assert sum(map(len, files_in(Path("public")).values())) < 1_000_000
    page = visit()
    for route, fields in {
        "ladder": {"start": "ruby", "end": "gold"},
        "boggle": {"board": "cat/ser"},
        "wordle": {"clues": ["crane=bbybg"]},
        "wordle/score": {"guess": "paper", "secret": "apple"},
        "match": {"pattern": "c?t"},
    }.items():
        expected = json.loads(
            wordquery.to_json(getattr(english, route.replace("/", "_"))(**fields))
        )
        assert call(page, "ask", route, fields) == {"document": expected, "id": english.id}
    [info] = call(page, "ask", "info", {})["document"]["dictionaries"]
    assert info["id"] == english.id and info.items() < english.info().as_dict().items()
    assert call(page, "ask", "ladder", {"start": "ruby", "end": "gols"}) == "unknown_word"
    assert call(page, "ask", "list", {"dict": "klingon"}) == "unknown_dictionary"
    assert call(page, "ask", "puzzle/ladder", {}) == "unknown_route"
    assert call(page, "site") == {"title": "wordquery", "daily": []}


def test_a_long_search_leaves_the_page_free_and_ends_when_it_is_unwanted(english, visit, host):
    wordquery.site("public")
    page = visit()
    wait_until_kept(page)
    assert is_word(page, "ruby") is True
    host.is_down = True  # the worker must start again without the network
    forget_http_cache(page)
    page.evaluate(
        f"""async (fields) => {{
            const {{ ask }} = await {BACKEND};
            window.wanted = new AbortController();
            window.ended = [];
            for (const _ of ["running", "waiting"])
                ask("wordle", fields, wanted.signal).then(() => "answered", (error) => error.name)
                    .then((how) => ended.push(how));
            await new Promise((resolve) => setTimeout(resolve, 500));
        }}""",
        LONG_SEARCH,
    )
    assert page.evaluate("ended") == []
    page.evaluate("wanted.abort()")
    assert page.evaluate("ended") == ["AbortError"] * 2
    assert is_word(page, "gold") is True
    eventually(lambda: page.evaluate("true") and len(page.workers) == 1)


def test_it_works_with_no_network_after_one_visit(visit, host):
    publish(until=2)
    first = visit()
    wait_until_kept(first)
    forget_http_cache(first)
    first.close()
    host.is_down = True
    for url in (host.url, f"{host.url}index.html?from=a#ladder"):
        page = visit(url)
        page.reload()
        assert is_word(page, "cat") is True
        assert call(page, "day", "wordle", in_days(2))["date"] == in_days(2)
        assert call(page, "day", "wordle", in_days(3)) is None


def test_a_new_export_is_seen_at_once_and_an_open_page_keeps_its_own(visit, host):
    publish()
    old = visit()
    wait_until_kept(old)
    assert call(old, "day", "wordle", in_days(1)) is None
    publish(until=1)
    assert call(old, "day", "wordle", in_days(1))["date"] == in_days(1)

    publish(f"{PETS} emu", until=2, title="New")
    new = visit()
    assert is_word(new, "emu") is True and call(new, "site")["title"] == "New"
    wait_until_kept(new)
    assert call(old, "day", "wordle", in_days(2)) == "outdated"
    host.is_down = True
    forget_http_cache(new)
    assert is_word(old, "emu") is False
    new.reload()
    assert is_word(new, "emu") is True and call(new, "day", "wordle", in_days(2))["secret"]


def test_half_an_upload_never_replaces_the_copy_that_works(visit, host):
    publish()
    page = visit()
    wait_until_kept(page)
    publish(f"{PETS} emu")
    host.faults[".wq"] = 200, b"cut short"
    page.evaluate(
        """async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            while (installing && installing.state !== "redundant")
                await new Promise((resolve) => setTimeout(resolve, 20));
        }"""
    )
    host.is_down = True
    page.reload()
    assert (is_word(page, "cat"), is_word(page, "emu")) == (True, False)

    host.is_down, host.faults = False, {}
    page.reload()
    wait_until_kept(page)
    assert is_word(page, "emu") is True


def test_sites_on_one_host_keep_their_own_copies_and_only_the_last_two(visit, host):
    publish(title="First")
    publish(f"{PETS} emu", folder="public/inner")
    wait_until_kept(inner := visit(f"{host.url}inner/index.html"))
    for title in ("Second", "Third", "Fourth"):
        publish(title=title)
        wait_until_kept(outer := visit())
    assert len(outer.evaluate("caches.keys()")) == 3
    host.is_down = True
    for page, has_emu in ((inner, True), (outer, False)):
        page.reload()
        assert is_word(page, "emu") is has_emu


@pytest.mark.parametrize("file", [".wq", "engine-worker.js", "engine/index.js", ".wasm"])
def test_a_file_that_fails_to_load_is_a_refusal_and_is_tried_again(visit, host, file):
    publish()
    host.faults[file] = 502, b"<h1>Bad gateway</h1>"
    page = visit(service_workers="block")
    assert is_word(page, "cat") == "unreachable"
    host.faults.clear()
    assert is_word(page, "cat") is True


def test_a_day_is_null_only_if_it_is_not_published(visit, host):
    publish()
    page = visit(service_workers="block")
    for kind, date in (("wordle", in_days(-9)), ("ladder", in_days(0)), ("wordle", "../../x")):
        assert call(page, "day", kind, date) is None
    host.faults[".json"] = 200, b"<h1>A host's page for every address</h1>"
    assert call(page, "day", "wordle", in_days(1)) is None
    assert call(page, "day", "wordle", in_days(-1)) == "unreachable"
