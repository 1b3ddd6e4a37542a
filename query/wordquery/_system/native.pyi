from typing import TextIO

from typing_extensions import Buffer

def open_to_read(path: str, flags: int = 0) -> int:
    """Return a descriptor of a file that a build may be replacing. It can be `open`'s opener."""

def file_stamp(path: bytes) -> object:
    """Return what tells one file at a path from the next, or None if there is no file."""

class MappedFile(Buffer):
    def __init__(self, descriptor: int, size: int) -> None: ...
    def __buffer__(self, flags: int, /) -> memoryview: ...

def with_room(folder: str) -> str:
    """Return a folder's path, in a form in which the paths of its files are not too long."""

def data_folder() -> str:
    """Return where this user's dictionaries are kept."""

def usable_cores() -> int: ...
def use_utf8_streams() -> None:
    """Make pipes and files carry what they do on Linux, unless PYTHONIOENCODING says otherwise."""

def is_terminal(stream: TextIO) -> bool: ...
def shows_styles(stream: TextIO) -> bool:
    """Return whether the stream is a terminal that acts on ANSI styles, having asked it to."""
