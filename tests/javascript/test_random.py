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


@pytest.mark.parametrize("name", ["unfolded", "sigmas", "cased-tr", "hi", "ko"])
def test_every_character_becomes_the_same_tiles(name, project, tmp_path):
    """Those that Python knows, that is: Node may have a later Unicode."""
    known = [c for c in map(chr, range(0x1F000)) if unicodedata.category(c) not in ("Cn", "Co")]
    texts = [f"{c} a{c}Σ {c}\u0301" for c in known if not "\u3400" <= c <= "\u9fff"]
    build_random(name, tmp_path, SEED)
    project.pack(name, tmp_path)
    [answer] = project.ask([{"route": "tiles", "parameters": {"dict": name, "text": texts}}])
    words = wordquery.open(name, tmp_path)
    assert [r for r in json.loads(answer)["results"] if r["tiles"] != words.tiles(r["text"])] == []
