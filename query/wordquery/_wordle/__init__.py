"""Wordle: its rules, the ranking of guesses and the exact search."""
