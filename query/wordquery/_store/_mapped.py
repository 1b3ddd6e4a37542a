from wordquery._core import *  # noqa: F403
