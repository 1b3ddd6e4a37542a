"""Word ladders: shortest ladders, reach, statistics and puzzles."""
