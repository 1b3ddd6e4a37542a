"""Recorded answers that have changed on purpose.

Each key is words from the row of CHANGELOG.md that gives the upgrade step. Its value lists the
cases, each after its version and a space.
"""

CHANGED = {
    "is exit 2 on a dictionary that marks no word as offensive": ["0.2.0 list --clean -d tiny"],
    "A new calendar's puzzles have no `seed`": [
        "0.2.0 puzzle wordle --length 3 --count 2 --start 2999-01-01 --seed 1 -o out.json",
    ],
    "The `reason` for too few puzzles": ["0.2.0 puzzle wordle --length 3 --count 9 --seed 1"],
}
