"""Wordle's rules, the state of a game, and its hints."""
