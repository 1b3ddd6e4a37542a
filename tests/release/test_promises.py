"""What the first release answered on the format 1 sample. The record is never made again."""

import json
import shutil
from pathlib import Path

import pytest

import wordquery
from release.cases import CALLS, COMMANDS, FIXTURE, run_call, run_command

LINES = Path(__file__).with_name("0.1.0.jsonl").read_text("utf-8").splitlines()
RECORDED = dict(map(json.loads, LINES))


def without_new_keys(now, then):
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_new_keys(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_new_keys, now, then))
    return now


def without_new_lines(now, then):
    """Return the lines of `now` that `then` has, so that order and repeats still count."""
    return [line for line in now if line in then]


@pytest.mark.parametrize("case", COMMANDS)
def test_a_command_answers_as_it_did(case):
    now, then = run_command(case), RECORDED[case]
    if case.startswith("build"):
        now["text"]["output"] = without_new_lines(now["text"]["output"], then["text"]["output"])
    assert without_new_keys(now, then) == then


@pytest.mark.parametrize("case", CALLS)
def test_a_call_answers_as_it_did(case):
    assert without_new_keys(run_call(case), RECORDED[case]) == RECORDED[case]


def test_a_released_checkpoint_resumes(tmp_path):
    [case] = [case for case in COMMANDS if "--checkpoint" in case]
    heading, first, *_ = RECORDED[case]["json"]["files"]["out.txt"].splitlines()
    # A total that no search would find shows that the saved one was used.
    (tmp_path / "saved.txt").write_text(f"{heading}\n{first.split()[0]} = 1 .\n")
    words = wordquery.open(artifacts=shutil.copytree(FIXTURE / "artifacts", tmp_path / "a"))
    best = words.wordle_openers(length=3, checkpoint="saved.txt").openers[0]
    assert (best.guess, best.total) == (first.split()[0], 1)
