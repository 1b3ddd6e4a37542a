"""Seeded random questions, in every preset's alphabet, get the server's answers and messages."""

import os

import pytest

from random_questions import RECIPES, build_random, compare_with_server
from wordquery import pipeline

pytestmark = pytest.mark.slow

SEED = int(os.environ.get("WQ_JS_SEED", "1"))


def test_every_alphabet(project, tmp_path):
    for name in RECIPES:
        build_random(name, tmp_path / "artifacts", SEED)
        project.pack(name, tmp_path / "artifacts")
    compare_with_server(project, tmp_path / "artifacts", 300, SEED)


def test_english(project, english, english_bundle, tmp_path):
    pipeline.unpack(english_bundle, artifacts=tmp_path / "artifacts")
    compare_with_server(project, tmp_path / "artifacts", 250, SEED)
