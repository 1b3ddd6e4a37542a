"""Bundles of every release open, and any other file gets a clear error."""

import gzip
import json
import random
import shutil
import zlib
from contextlib import suppress

import pytest

import wordquery
from bad_bundles import bad_bundles, fields_of, slim_bundle
from random_questions import compare_with_server
from support import ROOT
from wordquery import pipeline

pytestmark = pytest.mark.slow

EARLIER = sorted((ROOT / "tests" / "fixtures").glob("**/*-slim.wq")) + sorted(
    (ROOT / "tests" / "fixtures").glob("**/facts.wq")
)


def kinds_of(project, bundles):
    for number, data in enumerate(bundles):
        (project.folder / f"bad{number}.wq").write_bytes(data)
    asked = [{"route": "list", "parameters": {"dict": f"bad{n}"}} for n in range(len(bundles))]
    return [json.loads(line).get("error", {}).get("kind") for line in project.ask(asked)]


def unzipped(data):
    with suppress(OSError, EOFError, zlib.error):
        return gzip.decompress(data)


def test_earlier_releases_bundles_answer_as_they_do_on_the_server(project, tmp_path):
    slim = [path for path in EARLIER if b"slim.msgpack" in gzip.decompress(path.read_bytes())]
    assert len(slim) >= 8
    for path in slim:
        name = pipeline.unpack(path, artifacts=tmp_path).name
        shutil.copy(path, project.folder / f"{name}.wq")
        printed = project.node(f"const w = await open('{name}.wq'); console.log(w.id, w.size)")
        words = wordquery.open(name, tmp_path)
        assert printed == f"{words.id} {len(words)}\n"
    compare_with_server(project, tmp_path, 100)


def test_each_kind_of_bad_bundle_has_its_error(project):
    bad = bad_bundles()
    found = kinds_of(project, [data for data, _ in bad.values()])
    assert dict(zip(bad, found, strict=True)) == {name: kind for name, (_, kind) in bad.items()}


def test_every_cut_and_every_changed_byte_is_noticed(project):
    whole = (ROOT / "tests" / "fixtures" / "format-2" / "tiled-slim.wq").read_bytes()
    cut = [whole[:size] for size in range(len(whole))]
    changed = [whole[:at] + bytes([byte ^ 1]) + whole[at + 1 :] for at, byte in enumerate(whole)]
    changed = [data for data in changed if unzipped(data) != unzipped(whole)]  # some bits are spare
    assert set(kinds_of(project, cut)) == {"damaged"}
    # A changed byte of the manifest is met before gzip's checksum.
    assert set(kinds_of(project, changed)) <= {"damaged", "newer_format", "limit"}


def test_nonsense_with_a_right_checksum_gives_nothing_worse_than_a_wrong_answer(project):
    chance, asked = random.Random(1), []
    for number in range(300):
        fields = fields_of(chance.choice([path for path in EARLIER if "slim" in path.name]))
        key = chance.choice(list(fields))
        if isinstance(value := fields[key], bytes | str) and value and chance.random() < 0.8:
            at, other = chance.randrange(len(value)), chance.choice("a\n-\U0001f600")
            other = other if isinstance(value, str) else chance.randbytes(1)
            fields[key] = value[:at] + other + value[at + 1 :]
        else:
            fields[key] = chance.choice([None, 2**40, "", b"\xff", [], [[]], {}, {"meta": b"\x80"}])
        (project.folder / f"odd{number}.wq").write_bytes(slim_bundle(fields))
        calls = [("list", {}), ("boggle", {"random": "4", "seed": 1})]
        calls += [("wordle", {"length": n, "strategy": "optimal"}) for n in (3, 4, 5)]
        calls += [("wordle", {"length": n, "weighted": True}) for n in (3, 4, 5)]
        asked += [{"route": r, "parameters": {"dict": f"odd{number}", **p}} for r, p in calls]
    errors = [json.loads(line).get("error") for line in project.ask(asked)]
    assert None in errors
    assert [each for each in errors if each and each["kind"] == "bug"] == []
