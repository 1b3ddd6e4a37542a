"""The base of every result. It stands in for `dataclasses`, which takes too long to import."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, dataclass_transform
else:

    def dataclass_transform(**_):
        return lambda cls: cls


@dataclass_transform(kw_only_default=True)
class Result:
    """An answer whose attributes are the keys of the command's JSON.

    A field with a default in the class is in the JSON only when a query sets it.
    """

    def __init__(self, **fields: Any) -> None:
        self.__dict__ = fields

    def as_dict(self) -> dict[str, Any]:
        """Return the JSON document as plain dicts and lists."""
        return {key: _plain(value) for key, value in vars(self).items()}

    def __getitem__(self, key: str) -> Any:
        return vars(self)[key]

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        fields = ", ".join(f"{key}={value!r}" for key, value in vars(self).items())
        return f"{type(self).__name__}({fields})"


def _plain(value: Any) -> Any:
    if isinstance(value, Result):
        return value.as_dict()
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value
