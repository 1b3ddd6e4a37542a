"""The queries that are served, and what each takes and gives, from the API's declarations."""

from typing import Any

import wordquery
from wordquery import Command, Dictionary, Parameter, UnknownDictionaryError, to_json, worded
from wordquery.results import InfoResult

from .dictionaries import Dictionaries
from .limits import MAX_ANSWER_BYTES

NOT_SERVED = ("verify",)  # it reads every byte, and its errors are about the server's files
PRIVATE_KEYS = ("artifacts",)  # of a result: they hold a path of the server's

Values = dict[str, Any]
Answer = tuple[bytes, str | None]  # the JSON, and the id of the version that gave it


def _server_parameters(*, dict: "str | None" = None) -> None:
    """
    dict: Which dictionary. Default: the server's.
    """


class Query:
    def __init__(self, command: Command) -> None:
        self.command, self._is_method = command, command.takes("self")
        offered = [*command.parameters(), *Command("", _server_parameters).parameters()]
        self.parameters: dict[str, Parameter] = {p.name: p for p in offered if not p.is_local}
        self.required = [name for name, each in self.parameters.items() if each.is_required]
        self.paths = ["/v1/" + command.name.replace(" ", "/")]
        group, _, last = command.name.partition(" ")
        if last and command.function.__name__ == group:  # as `Dictionary.wordle` is `wordle next`
            self.paths.insert(0, f"/v1/{group}")

    def answer(
        self, dictionaries: Dictionaries, name: str | None, values: Values, is_on_loop: bool = False
    ) -> Answer:
        words: Dictionary | None
        values["max_bytes"] = MAX_ANSWER_BYTES
        if self._is_method:
            words = dictionaries.newest_on_loop(name) if is_on_loop else dictionaries.newest(name)
            document = self.command.function(words, **values)
        else:
            words = _named_or_default(dictionaries, name)
            document = self._call_function(dictionaries, name, words, values)
        if options := getattr(reason := getattr(document, "reason", None), "options", None):
            document = vars(document) | {
                "reason": worded(reason, "http"),
                "reason_options": options,
            }
        text = to_json(document, MAX_ANSWER_BYTES)
        return text.encode(), None if words is None else words.id

    def _call_function(
        self, dictionaries: Dictionaries, name: str | None, words: Dictionary | None, values: Values
    ) -> object:
        """Prefer the method of the same name, since a function opens its own dictionary."""
        function = self.command.function
        if function is wordquery.info:
            listed = dictionaries.all_readable() if name is None or words is None else [words]
            infos = [each.info(**values) for each in listed]
            result = InfoResult(artifacts=dictionaries.folder, dictionaries=infos)
        elif words is not None or dictionaries.has_named_default:
            result = getattr(words or dictionaries.newest(None), function.__name__)(**values)
        else:
            result = function(**values, artifacts=dictionaries.folder)
        return {key: value for key, value in vars(result).items() if key not in PRIVATE_KEYS}


def served() -> list[Query]:
    return [
        Query(command)
        for command in wordquery.commands().values()
        if command.is_query
        and command.name not in NOT_SERVED
        and not any(each.is_local and each.is_required for each in command.parameters())
    ]


def _named_or_default(dictionaries: Dictionaries, name: str | None) -> Dictionary | None:
    try:
        return dictionaries.newest(name)
    except (UnknownDictionaryError, wordquery.ArtifactError):
        if name is None:
            return None
        raise
