"""What is built on positions, hints and plans: games, reviews, analysis and rankings."""
