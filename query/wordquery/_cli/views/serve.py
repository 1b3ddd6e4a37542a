"""serve."""

from __future__ import annotations

from wordquery import WordQueryError
from wordquery._cli.request import Reply, Request

Texts = list[str]  # the annotation that lets an option be repeated


def serve(
    request: Request,
    *,
    host: str = "127.0.0.1",
    port: int = 8000,
    workers: int = 1,
    seconds: float = 5.0,
    cors: Texts | None = None,
) -> Reply:
    """Answer queries over HTTP, and serve a page for them.

    It serves every dictionary in the artifacts folder, and follows rebuilds.
    --dict names the one for requests that name none.

    host: The address to listen on.
    port: The port to listen on; 0 for any free one.
    workers: How many processes answer.
    seconds: The most that one request may compute.
    cors: Let pages from this origin call it, or * for all. It may be repeated.

    wq serve
    wq serve --host 0.0.0.0 --workers 4 --cors https://games.example
    """
    from importlib.util import find_spec

    from wordquery._installing import EXTRAS, how_to_add

    packages = [requirement.partition(">=")[0] for requirement in EXTRAS["serve"]]
    if missing := [name for name in packages if find_spec(name) is None]:
        raise WordQueryError(
            f"`wq serve` needs the extra `serve`, and {missing[0]} is not installed\n"
            f"  {how_to_add('serve')}"
        )
    from wordquery._server.running import run

    run(host, port, workers, seconds, cors or [], request.name, request.artifacts, request.progress)
    return Reply(None)
