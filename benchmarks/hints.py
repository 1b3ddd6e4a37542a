"""How the hints fare in the real games of 2022."""

from collections.abc import Iterator
from typing import Any

import wordquery

from .harness import LISTS, Row, dictionary, existing, shown, timed

MOST_GUESSES = 6


def real_games() -> Iterator[Row]:
    cases: list[tuple[str, dict[str, Any]]] = [
        ("english", {}),
        ("english", {"weighted": True}),
        ("english", {"hard": True}),
        ("2022", {"hard": True}),
        ("2022", {"hard": True, "strategy": "entropy"}),
    ]
    for name, options in cases:
        yield Row(f"The games of 2022 on `{name}`, {options}", _played(name, options))


def _played(name: str, options: dict[str, Any]) -> str:
    """Follow each hint, as a player would."""
    accepted = set(existing(LISTS / "wordle-2022-guesses.txt").read_text().split())
    secrets = existing(LISTS / "wordle-2022-answers.txt").read_text().split()
    words, times, games = wordquery.open(dictionary(name)), [], []
    hints: dict[tuple[str, ...], str | None] = {}

    def hint(clues: tuple[str, ...]) -> str | None:
        if clues not in hints:
            times.append(
                timed(lambda: hints.update({clues: words.wordle(clues, **options).guess}))()
            )
        return hints[clues]

    for secret in secrets:
        clues: tuple[str, ...] = ()
        played: list[str] = []
        while secret not in played and len(played) < MOST_GUESSES and (guess := hint(clues)):
            played.append(guess)
            clues += (f"{guess}={wordquery.feedback(guess, secret)}",)
        games.append(played)
    won = [len(played) for played, secret in zip(games, secrets, strict=True) if secret in played]
    rejected = sum(not accepted.issuperset(played) for played in games)
    return (
        f"{len(games) - len(won)} lost, {sum(won) / len(won):.2f} guesses a win, "
        f"{rejected} with a rejected hint; a hint:  {shown(times)}, at most {shown([max(times)])}"
    )
