"""Sets puzzles and calendars of them, and checks a calendar against a newer dictionary."""

VERSION = 1  # of a calendar's JSON
