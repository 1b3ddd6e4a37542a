"""What each release answered on the samples of its formats. A record is never made again."""

import json
import shutil

import pytest

import wordquery
from release import first, second
from release.cases import FIXTURES, record_of, run_call, run_command, run_request, serving
from release.changes import CHANGED
from support import ROOT

RECORDED = {
    release: dict(map(json.loads, record_of(release).read_text("utf-8").splitlines()))
    for release in (first, second)
}


def cases(kind):
    return [
        pytest.param(release, case, id=f"{release.VERSION} {case}")
        for release in RECORDED
        for case in getattr(release, kind)
    ]


def without_new_keys(now, then):
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_new_keys(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_new_keys, now, then))
    return now


def without_new_lines(now, then):
    """Return the lines of `now` that `then` has, so that order and repeats still count."""
    return [line for line in now if line in then]


def compare(now, release, case):
    """A case that is listed as changed must differ, so that the list stays true."""
    then = RECORDED[release][case]
    if any(f"{release.VERSION} {case}" in changed for changed in CHANGED.values()):
        assert without_new_keys(now, then) != then
    else:
        assert without_new_keys(now, then) == then


@pytest.mark.parametrize(("release", "case"), cases("COMMANDS"))
def test_a_command_answers_as_it_did(release, case):
    now, then = run_command(release, case), RECORDED[release][case]
    if case.startswith(("build", "info")):
        now["text"]["output"] = without_new_lines(now["text"]["output"], then["text"]["output"])
    compare(now, release, case)


@pytest.mark.parametrize(("release", "case"), cases("CALLS"))
def test_a_call_answers_as_it_did(release, case):
    compare(run_call(release, case), release, case)


def test_a_request_is_answered_as_it_was():
    with serving(second) as server:
        for case in second.REQUESTS:
            compare(run_request(server, case), second, case)


def test_each_change_has_its_upgrade_step():
    changelog = (ROOT / "CHANGELOG.md").read_text("utf-8")
    known = {f"{release.VERSION} {case}" for release in RECORDED for case in RECORDED[release]}
    assert [words for words in CHANGED if words not in changelog] == []
    assert {case for changed in CHANGED.values() for case in changed} <= known


@pytest.mark.parametrize(("release", "sample"), [(first, "format-1"), (second, "format-2/facts")])
def test_a_released_checkpoint_resumes(tmp_path, release, sample):
    [case] = [case for case in release.COMMANDS if "--checkpoint" in case]
    heading, saved, *_ = RECORDED[release][case]["json"]["files"]["out.txt"].splitlines()
    # A total that no search would find shows that the saved one was used.
    (tmp_path / "saved.txt").write_text(f"{heading}\n{saved.split()[0]} = 1 .\n")
    folder = shutil.copytree(FIXTURES / sample / "artifacts", tmp_path / "a")
    ranking = wordquery.open(artifacts=folder).wordle_openers(length=3, checkpoint="saved.txt")
    assert (ranking.openers[0].guess, ranking.openers[0].total) == (saved.split()[0], 1)
