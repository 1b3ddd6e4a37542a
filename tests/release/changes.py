"""Recorded answers that have changed on purpose.

Each key is words from the row of CHANGELOG.md that gives the upgrade step. Its value lists the
cases, each after its version and a space.
"""

CHANGED = {}
