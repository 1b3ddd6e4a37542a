# The core's ladder functions.
