"""What every other package uses: errors, limits, options, results, spelling and threads."""

VERSION = "0.2.0"
