# The core's words functions.
