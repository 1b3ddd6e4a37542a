"""Messages that mention options as data, so that each front end can word them in its own terms.

`errors.phrase` makes them from templates, in which a mention is written in braces:

    mention                command line           Python                       HTTP
    {length}               --length               `length`                     `length`
    {moves=insert}         --moves insert         moves="insert"               moves=insert
    {force!}               --force                force=True                   force=true
    {column NAME}          --column NAME          `column`                     `column`
    {build.answers}        --answers              `answers`                    `answers`
    {unpack()}             `wq unpack`            pipeline.unpack()            `unpack`
    {build(FILE).name=a}   `wq build FILE ...`    pipeline.build(FILE, ...)    `build FILE ...`

`{build.answers}` is an option of another command than the one that was asked, and `{avoid@=FILE}`
takes its words from a file. Only a mistake or an unusual answer imports this module.
"""

from __future__ import annotations

from .commands import flag_of

_IN_PIPELINE = ("build", "pack", "unpack")
_IN_PYTHON = {"dict": "name"}


class Message(str):
    """Text in Python's terms. Adding text to it keeps its mentions, and an f-string does not.

    `parts` has text and mentions by turns. Text is never parsed, so a user's cannot pass for one.
    """

    parts: list[str]

    @classmethod
    def of(cls, parts: list[str]) -> Message:
        message = cls(_joined(parts, "python"))
        message.parts = parts
        return message

    @classmethod
    def filled(cls, template: str, texts: tuple[str, ...]) -> Message:
        first, *pieces = template.split("{")
        message, rest = cls.of([first]), iter(texts)
        for piece in pieces:
            field, _, after = piece.partition("}")
            if field.endswith("="):
                field += str(next(rest))
            message += cls.of(["", field, after]) if field else next(rest) + after
        return message

    def __add__(self, other: str) -> Message:
        first, *rest = parts_of(other)
        return self.of([*self.parts[:-1], self.parts[-1] + first, *rest])

    def __radd__(self, other: str) -> Message:
        return self.of([other + self.parts[0], *self.parts[1:]])

    @property
    def options(self) -> list[dict[str, object]]:
        mentions = map(_Mention, dict.fromkeys(self.parts[1::2]))
        return [mention.as_dict() for mention in mentions if mention.name]

    def worded(self, terms: str) -> str:
        return _joined(self.parts, terms)


def parts_of(text: str) -> list[str]:
    return text.parts if isinstance(text, Message) else [text]


def _joined(parts: list[str], terms: str) -> str:
    return "".join(_Mention(part).worded(terms) if i % 2 else part for i, part in enumerate(parts))


class _Mention:
    def __init__(self, field: str) -> None:
        head, equals, value = field.partition("=")
        call, closed, head = head.rpartition(")")
        owner, _, head = head.rpartition(".")
        head, _, self.label = head.partition(" ")
        self.command, _, self.argument = (call or owner).partition("(")
        self.name, self.is_call, self.is_file = head.rstrip("!@"), bool(closed), "@" in head
        self.value: str | bool | None = value if equals else "!" in head or None

    def as_dict(self) -> dict[str, object]:
        value = None if self.is_file else self.value
        fields = {"name": self.name, "value": value, "command": self.command or None}
        return {key: each for key, each in fields.items() if each is not None}

    def worded(self, terms: str) -> str:
        forms = {"python": self._keyword, "command": self._flag, "http": self._parameter}
        option = self.name and forms[terms]()
        if not self.is_call:
            return option
        given = [each for each in (self.argument, option) if each]
        if terms == "python":
            function = "pipeline." * (self.command in _IN_PIPELINE) + self.command.replace(" ", "_")
            return f"{function}({', '.join(given)})"
        return f"`{'wq ' * (terms == 'command')}{' '.join([self.command, *given])}`"

    def _keyword(self) -> str:
        name = _IN_PYTHON.get(self.name, self.name)
        if not isinstance(self.value, str):
            return f"{name}=True" if self.value else f"`{name}`"
        text = '"' + self.value.replace("\\", "\\\\").replace('"', '\\"') + '"'
        return f"{name}=pipeline.read_words({text}).words" if self.is_file else f"{name}={text}"

    def _flag(self) -> str:
        value = self.label
        if isinstance(self.value, str):
            value = "@" * self.is_file + self.value
            if not all(each.isalnum() or each in "@,./-_" for each in value):
                from wordquery._system import quote

                value = quote(value)
        return f"{flag_of(self.name)} {value}" if value else flag_of(self.name)

    def _parameter(self) -> str:
        if self.is_file:
            return f"those words as `{self.name}`"
        if not isinstance(self.value, str):
            return f"{self.name}=true" if self.value else f"`{self.name}`"
        return f"{self.name}={self.value}"
