import shutil
from pathlib import Path

import pytest

from live_server import Server
from support import write_words
from wordquery import pipeline


@pytest.fixture(scope="session")
def folder(english, tmp_path_factory):
    """An artifacts folder with the bundled dictionary and a tiny one, in which "ij" is a tile."""
    scratch = tmp_path_factory.mktemp("served")
    artifacts = scratch / "artifacts"
    shutil.copytree(Path(english.artifacts, "english"), artifacts / "english")
    words = write_words(scratch / "tiny.txt", "cat cot cog dog dot dijk dak")
    pipeline.build(words, artifacts=artifacts, tiles="ij")
    return artifacts


@pytest.fixture(scope="session")
def server(folder):
    with Server("--artifacts", folder, "--seconds", 30) as running:
        yield running
