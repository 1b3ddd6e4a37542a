"""Seeded random questions, in every preset's alphabet, get the server's answers and messages."""

import json
import os
import unicodedata

import pytest

import wordquery
from random_questions import RECIPES, build_random, compare_with_server
from wordquery import pipeline

pytestmark = pytest.mark.slow

SEED = int(os.environ.get("WQ_JS_SEED", "1"))


def test_every_alphabet(project, tmp_path):
    for name in RECIPES:
        build_random(name, tmp_path / "artifacts", SEED)
        project.pack(name, tmp_path / "artifacts")
    compare_with_server(project, tmp_path / "artifacts", 150, SEED)


def test_english(project, english, english_bundle, tmp_path):
    pipeline.unpack(english_bundle, artifacts=tmp_path / "artifacts")
    compare_with_server(project, tmp_path / "artifacts", 250, SEED)


@pytest.fixture(scope="module")
def characters(project):
    """Those that have one category in Python and in Node, whose versions of Unicode may differ."""
    by_category = {}
    for code in [*range(0x3400), *range(0xA000, 0xE000), *range(0xF900, 0x1F000)]:
        by_category.setdefault(unicodedata.category(chr(code)), []).append(code)
    del by_category["Cn"]
    printed = project.node(f"""
        console.log(...Object.entries({json.dumps(by_category)}).map(([name, codes]) => {{
          const category = new RegExp(`\\\\p{{${{name}}}}`, "u");
          return codes.filter((code) => category.test(String.fromCodePoint(code))).join(" ");
        }}));
    """)
    assert len(printed.split()) > 40_000
    return [chr(int(code)) for code in printed.split()]


@pytest.mark.parametrize("name", ["unfolded", "sigmas", "cased-tr", "hi", "ko"])
def test_every_character_becomes_the_same_tiles(name, characters, project, tmp_path):
    texts = [f"{c} a{c}Σ {c}\u0301" for c in characters]
    build_random(name, tmp_path, SEED)
    project.pack(name, tmp_path)
    [answer] = project.ask([{"route": "tiles", "parameters": {"dict": name, "text": texts}}])
    words = wordquery.open(name, tmp_path)
    assert [r for r in json.loads(answer)["results"] if r["tiles"] != words.tiles(r["text"])] == []
