"""A site's files, by name.

    index.html                 the page, with the title and a list of what the site holds
    service-worker.js          keeps the site for when the network is gone
    page-HASH/                 the page's scripts and style, and the engine in engine/
    dictionaries/HASH.wq       a slim bundle
    puzzles/KIND/DATE.json     a day's puzzle
    licences.txt               the notices of the bundled words

We cannot set a host's headers, so any file may be cached for long. All that index.html loads is
named by its contents, so a page gets its own files or none, and never those of another export.
"""

from __future__ import annotations

import base64
import hashlib
import html
import json
import re
from collections.abc import Mapping
from importlib import resources
from typing import Any

from wordquery._store.info import DictionaryInfo

from .days import Daily

PAGE_SUFFIXES = (".html", ".css", ".js", ".svg")
INDEX, SERVICE_WORKER = "index.html", "service-worker.js"
POLICY = "default-src 'self'; base-uri 'none'"
OWNERS_KEYS = ("bytes", "stores", "sources")  # of a dictionary's info; players need none of them
NOTICES = ("SCOWL-COPYRIGHT", "LDNOOBW-LICENSE")
NOTICES_HEADING = (
    "These notices apply to any dictionary of this site that is, or was built on, the english of\n"
    "wordquery. Its words come from SCOWL. Its marks on offensive words are adapted from the\n"
    "List of Dirty, Naughty, Obscene, and Otherwise Bad Words.\n"
)

Files = dict[str, bytes]


def site_files(
    title: str, engine: Files, bundles: list[tuple[DictionaryInfo, bytes]], games: list[Daily]
) -> Files:
    """Each file comes after those that it names."""
    page = _page_files() | {f"engine/{name}": data for name, data in engine.items()}
    index, worker = page.pop(INDEX).decode(), page.pop(SERVICE_WORKER).decode()
    folder = f"page-{_digest(page)}"
    fixed = {f"{folder}/{name}": data for name, data in page.items()}
    dictionaries = []
    for info, bundle in bundles:
        file = f"dictionaries/{_digest({'': bundle})}.wq"
        fixed[file] = bundle
        shown = {key: value for key, value in vars(info).items() if key not in OWNERS_KEYS}
        dictionaries.append({"info": shown, "file": file})
    days = {
        f"puzzles/{game.kind}/{date}.json": f"{_json(day)}\n".encode()
        for game in games
        for date, day in game.days.items()
    }
    daily = [{"kind": g.kind, "dict": g.dictionary, "dates": list(g.days)} for g in games]
    contents = {"title": title, "daily": daily, "dictionaries": dictionaries}
    version = _digest({**fixed, **days, "": f"{index}{worker}{_json(contents)}".encode()})
    release = {
        "version": version,
        "files": {name: _integrity(data) for name, data in fixed.items()},
        "dictionaries": [info.id for info, _ in bundles],
        "dates": {game.kind: list(game.days) for game in games},
    }
    return {
        **fixed,
        **days,
        "licences.txt": _licences(),
        INDEX: _index(index, folder, contents | {"version": version}).encode(),
        SERVICE_WORKER: _once(r"(?m)^const RELEASE = .*", worker, _declared(release)).encode(),
    }


def _page_files() -> Files:
    files = resources.files("wordquery").joinpath("_sources/js/page").iterdir()
    return {
        file.name: file.read_bytes()
        for file in sorted(files, key=lambda file: file.name)
        if file.name.endswith(PAGE_SUFFIXES)
    }


def _index(template: str, folder: str, contents: Mapping[str, Any]) -> str:
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        f"<title>{html.escape(contents['title'])}</title>",
        f'<script type="application/json" id="site">{_json(contents)}</script>',
    ]
    text = re.sub(r'\b(href|src)="page/', rf'\1="{folder}/', template)
    return _once(r"<title>wordquery</title>", text, "\n  ".join(head))


def _declared(release: Mapping[str, Any]) -> str:
    return f"const RELEASE = {_json(release)};"


def _once(pattern: str, text: str, replacement: str) -> str:
    before, after = re.split(pattern, text)
    return before + replacement + after


def _json(value: object) -> str:
    """With no `<`, it cannot end the script element that holds it."""
    return json.dumps(value).replace("<", "\\u003c")


def _licences() -> bytes:
    raw = resources.files("wordquery_build") / "raw"
    texts = [f"{name}\n\n".encode() + (raw / name).read_bytes() for name in NOTICES]
    return b"\n\n".join([NOTICES_HEADING.encode(), *texts])


def _digest(files: Files) -> str:
    hashes = {name: _integrity(data) for name, data in files.items()}
    return hashlib.sha256(json.dumps(hashes, sort_keys=True).encode()).hexdigest()[:12]


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
