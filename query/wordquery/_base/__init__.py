"""What every other package uses: errors, limits, results, spelling and threads."""

VERSION = "0.1.0"
