"""Writes the npm package."""
