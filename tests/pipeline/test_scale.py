"""Memory on the largest real inputs. Times are the benchmark's business."""

import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

from support import WQ, needed, write_words

pytestmark = pytest.mark.slow

# A child's peak counts its parent's memory, so a small process in between does the measuring.
MEASURE = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


def measured(*arguments):
    """Return a command's JSON and its peak megabytes."""
    command = [
        sys.executable,
        "-c",
        MEASURE,
        *WQ,
        *map(str, arguments),
        "--artifacts",
        "a",
        "--json",
    ]
    document, peak = subprocess.check_output(command, text=True).splitlines()
    return json.loads(document), int(peak) / (1e6 if sys.platform == "darwin" else 1e3)


def test_polish_builds_in_2_gb_and_answers_in_40_mb():
    path = needed(Path("/usr/share/dict/polish"))
    report, peak = measured("build", path)
    assert report["dictionaries"][0]["words"] > 4_000_000 and peak < 2000
    for query in ["lookup żółć", "ladder kot żar", "boggle żół/xtć/xyx", "wordle kreda=bbybg"]:
        assert measured(*query.split())[1] < 40


def test_wordle_with_100_000_words_stays_under_500_mb(tmp_path):
    numbers = random.Random(1).sample(range(26**5), 100_000)
    words = ["".join(chr(97 + n // 26**i % 26) for i in range(5)) for n in numbers]
    measured("build", write_words(tmp_path / "many.txt", words))
    opening, _ = measured("wordle")
    second, peak = measured("wordle", opening["guess"] + "=bbbbb")
    assert second["remaining"] == opening["worst_case"] and peak < 500
