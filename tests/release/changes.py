"""Recorded answers that have changed on purpose.

Each key is words from the row of CHANGELOG.md that gives the upgrade step. Its value lists the
cases, each after its version and a space.
"""

CHANGED = {
    "suggest only everyday words and candidates": [
        "0.2.0 wordle --length 3 --top 9",
        "0.2.0 wordle cat=gbb --strategy entropy",
        "0.2.0 wordle --known .o. --has g --lacks d",
        '0.2.0 words.wordle(known="c..", lacks="a", hard=True)',
        "0.2.0 /v1/wordle?clues=cat=bbb&hard=true",
    ],
    "`--weighted` uses `entropy` by default": ["0.2.0 wordle cat=bbb --weighted"],
    "a dictionary that it names must exist": ["0.2.0 wordle score paper apple -d none"],
    "is exit 2 on a dictionary that marks no word as offensive": ["0.2.0 list --clean -d tiny"],
    "A new calendar's puzzles have no `seed`": [
        "0.2.0 puzzle wordle --length 3 --count 2 --start 2999-01-01 --seed 1 -o out.json",
    ],
    "The `reason` for too few puzzles": ["0.2.0 puzzle wordle --length 3 --count 9 --seed 1"],
}
