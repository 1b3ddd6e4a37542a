"""Starts the `wq` command. It is outside the package, so that it runs before that is imported."""

import gc


def main() -> None:
    gc.set_threshold(100_000)  # a query ends before it has garbage worth collecting
    from wordquery._cli import main

    main()
