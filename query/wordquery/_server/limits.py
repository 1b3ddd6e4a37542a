"""What one request, or one worker, may use. docs/serving.md lists these for users."""

MAX_HEAD_BYTES = 64 << 10
MAX_READ_AHEAD = 16  # requests behind a running one on its connection; later ones wait unread
MAX_BODY_BYTES = 1 << 20
MAX_ANSWER_BYTES = 16 << 20
MAX_DIGITS = 100
SECONDS_FOR_BODY = 10
MAX_THREADS = 1
MAX_WORKERS = 256

# A query is first tried on the event loop, since most take less time than a change of thread.
INSTANT_SECONDS = 0.002
INSTANT_BYTES = 2048

QUICK_SECONDS = 0.25  # a query on a thread is quick until it has run this long, and then slow
MAX_QUICK = 4
MAX_SLOW = 4
MAX_WAITING = 128
SECONDS_WAITING = 1
