"""Exports the page as a static site, with the engine, some dictionaries and daily games."""
