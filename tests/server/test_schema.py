"""Schemathesis makes requests from the schema, and checks the responses against it."""

import subprocess
import sys
from pathlib import Path

from live_server import Server

# A value can fit the schema and still be no word, and a slow query is refused with 503.
SETTINGS = """
[checks]
positive_data_acceptance.expected-statuses = [200, 400, 404, 503]
negative_data_rejection.expected-statuses = [400, 404, 405]
not_a_server_error.expected-statuses = ["2xx", "4xx", 503]
"""


def test_the_server_keeps_to_its_schema(folder):
    Path("schemathesis.toml").write_text(SETTINGS)
    with Server("--artifacts", folder, "--dict", "tiny", "--seconds", 0.05) as server:
        done = subprocess.run(
            [
                *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"),
                *("--phases", "fuzzing", "--max-examples", "10", "--generation-deterministic"),
                *("--suppress-health-check", "all", "--no-color"),
            ],
            capture_output=True,
            text=True,
            timeout=600,
        )
    assert done.returncode == 0 and " passed" in done.stdout, done.stdout + done.stderr
