"""Bundles from Linux. `.ci/test-windows` makes them, and then opens the one that is made here."""

import os
from pathlib import Path

import pytest

import wordquery
from support import ROOT, files_in, needed, wq
from wordquery import pipeline


@pytest.fixture
def exchange():
    return needed(ROOT / "build" / "windows" / "exchange")


def test_both_systems_build_the_same_bytes_and_open_each_others_bundles(english, exchange):
    built = files_in(Path(english.artifacts, "english"))
    assert built == files_in(exchange / "linux" / "english")
    pipeline.unpack(exchange / "linux-english.wq", artifacts="a")
    assert files_in(Path("a/english")).items() < built.items()
    assert wordquery.open(artifacts="a").ladder("ruby", "gold").count == 20
    pipeline.pack(exchange / "from-windows.wq")


def test_a_bundle_whose_name_windows_cannot_hold_opens_under_another(exchange):
    unpack = "unpack", exchange / "linux-con.wq", "--artifacts", "a"
    refused = wq(*unpack)
    assert refused.returncode == 2 and "--name" in refused.stderr and not os.path.exists("a")
    assert wq(*unpack, "--name", "mine").returncode == 0
    assert pipeline.diff(exchange / "linux-con.wq", "mine", artifacts="a").added == []
