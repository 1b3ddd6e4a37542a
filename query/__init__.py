"""Compile a word list once, then solve word ladders, Boggle and Wordle at once."""

__version__ = "0.1.0"
