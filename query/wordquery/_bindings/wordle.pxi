# The core's wordle functions.
