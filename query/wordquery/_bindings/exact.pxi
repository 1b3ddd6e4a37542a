# The core's exact functions.
