"""Turns raw word lists into the stores that queries read."""
