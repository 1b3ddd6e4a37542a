"""The view of a command that has none of its own."""

from wordquery._cli.request import Reply, Request
from wordquery._cli.text import printable


def fields(request: Request) -> Reply:
    result = request.run()
    return Reply(result, (printable(f"{key}: {value}") for key, value in result.as_dict().items()))
