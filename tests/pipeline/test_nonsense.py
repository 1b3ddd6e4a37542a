"""No store with right checksums can crash a query or make it run away, even if never verified."""

import json
import os
import resource
import subprocess
import sys

from support import ROOT
from test_declarations import SAMPLES

SEEDS = int(os.environ.get("WQ_NONSENSE_SEEDS", 200))
MEGABYTES = 1500


def cap_memory():
    if not os.environ.get("WQ_SANITIZER"):  # ASan reserves terabytes, and has a cap of its own
        resource.setrlimit(resource.RLIMIT_AS, (MEGABYTES << 20,) * 2)


def test_every_query_survives_nonsense():
    options = f"{os.environ.get('ASAN_OPTIONS', '')}:hard_rss_limit_mb={MEGABYTES}"
    done = subprocess.run(
        [sys.executable, ROOT / "tests" / "nonsense.py", "1", str(SEEDS), json.dumps(SAMPLES)],
        env={**os.environ, "ASAN_OPTIONS": options, "MALLOC_ARENA_MAX": "2"},
        preexec_fn=cap_memory,
        capture_output=True,
        text=True,
        timeout=300 + SEEDS,
    )
    assert done.returncode == 0, done.stdout[-10:] + done.stderr
    verified = json.loads(done.stdout.splitlines()[-1])
    assert set(verified) == {"0", "3"} and verified["3"] > SEEDS / 2
