"""Boggle: boards, the words on them, dice and puzzles."""
