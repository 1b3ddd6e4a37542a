"""What every worker is started with."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    folder: str
    default_name: str  # the dictionary of a request that names none
    has_named_default: bool  # whether --dict or WQ_DICT chose it
    seconds: float
    origins: list[str]
    local_name: str | None  # the --host, if that is a loopback address or a name for one
