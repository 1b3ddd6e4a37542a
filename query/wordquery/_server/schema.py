"""The OpenAPI document, from the queries' declarations and their results' annotations."""

import inspect
import sys
import types
import typing
from typing import Any

import wordquery
from wordquery import Parameter, results
from wordquery._docstrings import docstring

from .queries import PRIVATE_KEYS, Query
from .reading import type_of

Schema = dict[str, Any]

SCALARS = {bool: "boolean", int: "integer", float: "number", str: "string", type(None): "null"}
STRINGS = {"type": "array", "items": {"type": "string"}}
NULL = {"type": "null"}
FAILURES = {
    "400": "Bad input, or input past a limit.",
    "404": "There is no such dictionary.",
    "408": "The body came too slowly.",
    "413": "The body is past its limit.",
    "415": "The body is compressed, or its charset is not Unicode.",
    "500": "A bug in the server.",
    "503": "The dictionary cannot be read, time ran out, or the server is busy.",
}
OPTIONS = {
    "type": "array",
    "description": "The options that the text mentions. One with a command is that command's.",
    "items": {
        "type": "object",
        "required": ["name"],
        "properties": {
            "name": {"type": "string"},
            "value": {"type": ["string", "boolean"]},
            "command": {"type": "string"},
        },
    },
}
ERROR = {
    "type": "object",
    "required": ["error"],
    "properties": {
        "error": {
            "type": "object",
            "required": ["kind", "message"],
            "properties": {
                "kind": {"type": "string"},
                "message": {"type": "string", "description": "What was wrong, then what to do."},
                "options": OPTIONS,
                "suggestions": STRINGS,
            },
        }
    },
}
PAST_2_53 = "It can pass 2^53, and JavaScript's JSON.parse then rounds it."
# What an annotation does not say, by a field's name, with or without its class.
DETAILS: dict[str, Schema] = {
    "LadderResult.count": {"format": "bigint", "description": f"Shortest ladders. {PAST_2_53}"},
    "seed": {"format": "bigint", "description": f"Below 2^64. {PAST_2_53}"},
    "difficulty": {"enum": ["easy", "medium", "hard"]},
    "Lookup.status": {"enum": ["word", "prefix", "none"]},
    "BoggleWord.path": {
        "items": {"type": "array", "prefixItems": [{"type": "integer"}] * 2, "maxItems": 2}
    },
}
# A puzzle command's other parameters are the terms that its calendars keep.
NOT_TERMS = ("best", "count", "dict", "force", "prove", "seconds", "seed", "start", "threads")
ID_HEADER = {
    "description": "The id of the version of the dictionary that answered.",
    "schema": {"type": "string"},
}


def openapi(queries: list[Query]) -> Schema:
    named: dict[str, Schema] = {"Error": ERROR}
    paths = {path: _operations(query, path, named) for query in queries for path in query.paths}
    healthy = {"description": "It can answer.", **_json(_object({"ok": {"const": True}}))}
    paths["/healthz"] = {"get": {"operationId": "healthz", "responses": {"200": healthy}}}
    return {
        "openapi": "3.1.0",
        "info": {"title": "wordquery", "version": wordquery.__version__},
        "paths": paths,
        "components": {"schemas": named},
    }


def _operations(query: Query, path: str, named: dict[str, Schema]) -> Schema:
    command, name = query.command, path.removeprefix("/v1/").replace("/", "_")
    answer = {
        "description": "An answer, or a fair question with no answer.",
        "headers": {"X-Dictionary-Id": ID_HEADER},
        **_json(_of_answer(query, named)),
    }
    failures = {
        status: {"description": text, **_json(_reference("Error"))}
        for status, text in FAILURES.items()
    }
    shared = {
        "summary": command.description.partition("\n")[0],
        "tags": [command.topic],
        "responses": {"200": answer, **failures},
    }
    parameters = query.parameters.values()
    body = {
        "type": "object",
        "properties": {each.name: _in_body(each) for each in parameters},
        "required": query.required,
        "additionalProperties": False,
    }
    return {
        "get": {"operationId": name, "parameters": list(map(_in_query, parameters)), **shared},
        "post": {
            "operationId": f"{name}_post",
            "requestBody": {"required": bool(query.required), **_json(body)},
            **shared,
        },
    }


def _of_answer(query: Query, named: dict[str, Schema]) -> Schema:
    """A calendar holds puzzles of the kind that its command also sets singly."""
    returned = _resolved(query.command.function, "return")
    if results.CalendarResult not in (kinds := typing.get_args(returned)):
        return _of_type(returned, named)
    [single] = [each for each in kinds if each is not results.CalendarResult]
    kind = query.command.name.split()[-1]
    puzzle, calendar = _of_result(single, named), _of_result(results.CalendarResult, named)
    fields, name = puzzle["properties"], kind.capitalize()
    # In a calendar, each was found and graded.
    required = [*puzzle["required"], "difficulty"]
    kept = {key: _never_null(fields[key]) for key in [*required, "date"]}
    named[f"{name}Puzzle"] = _object(kept) | {"required": required}
    terms = [each for each in query.parameters.values() if each.name not in NOT_TERMS]
    calendar["properties"] |= {
        "kind": {"type": "string", "const": kind},
        "terms": _object({each.name: _of_term(each) for each in terms}),
        "puzzles": _any_of([{"type": "array", "items": _reference(f"{name}Puzzle")}, NULL]),
    }
    named[f"{name}Calendar"] = calendar
    return _any_of([_of_type(single, named), _reference(f"{name}Calendar")])


def _of_term(parameter: Parameter) -> Schema:
    may_be_null = parameter.default is None and parameter.type in (int, str)
    return _detailed(_any_of([_of_value(parameter), *[NULL] * may_be_null]), parameter.name)


def _of_value(parameter: Parameter) -> Schema:
    kind = type_of(parameter)
    return STRINGS if kind is list else {"type": SCALARS[kind]}


def _in_query(parameter: Parameter) -> Schema:
    return {
        "name": parameter.name,
        "in": "query",
        "required": parameter.is_required,
        "description": _help(parameter),
        "schema": _detailed(_of_value(parameter), parameter.name) | _default(parameter),
    }


def _in_body(parameter: Parameter) -> Schema:
    forms = [_detailed(_of_value(parameter), parameter.name)]
    if type_of(parameter) is list:
        forms.append({"type": "string"})
    if parameter.label == "ROWS":
        forms.append({"type": "array", "items": STRINGS})
    if not parameter.is_required:
        forms.append(NULL)
    return _any_of(forms) | {"description": _help(parameter)} | _default(parameter)


def _help(parameter: Parameter) -> str:
    """Leave out what only the command line has."""
    return parameter.help.replace(" or @FILE", "").replace(", and - standard input", "")


def _default(parameter: Parameter) -> Schema:
    return {"default": parameter.default} if type(parameter.default) is type_of(parameter) else {}


def _resolved(owner: Any, name: str) -> Any:
    """Return one annotation as a type. The API imports some of its names only for type checkers."""
    holder = types.SimpleNamespace(__annotations__={name: owner.__annotations__[name]})
    names = {"results": results, **vars(results), **vars(sys.modules[owner.__module__])}
    return typing.get_type_hints(holder, names)[name]


def _of_type(kind: Any, named: dict[str, Schema]) -> Schema:
    origin, inner = typing.get_origin(kind), typing.get_args(kind)
    if origin in (types.UnionType, typing.Union):
        return _any_of([_of_type(each, named) for each in inner])
    if origin is list:
        return {"type": "array", "items": _of_type(inner[0], named)}
    if origin is dict:
        return {"type": "object", "additionalProperties": _of_type(inner[1], named)}
    if kind in SCALARS:
        return {"type": SCALARS[kind]}
    if not (isinstance(kind, type) and issubclass(kind, results.Result)):
        return {}
    if kind.__name__ not in named:
        named[kind.__name__] = {}  # a tree refers to itself
        named[kind.__name__] = _of_result(kind, named)
    return _reference(kind.__name__)


def _of_result(kind: type, named: dict[str, Schema]) -> Schema:
    """A field in `__slots__` is never in the JSON, and one with a default only sometimes is."""
    hidden = {*getattr(kind, "__slots__", ()), *PRIVATE_KEYS}
    fields = {
        name: _resolved(owner, name)
        for owner in reversed(kind.__mro__)
        for name in inspect.get_annotations(owner)
        if name not in hidden
    }
    return {
        "type": "object",
        "description": docstring(kind).partition("\n")[0],
        "properties": {
            name: _detailed(_of_type(each, named), f"{kind.__name__}.{name}", name)
            for name, each in fields.items()
        }
        | ({"reason_options": OPTIONS} if hasattr(kind, "reason") else {}),
        "required": [name for name in fields if not hasattr(kind, name)],
    }


def _detailed(schema: Schema, *names: str) -> Schema:
    if not (details := next(filter(None, map(DETAILS.get, names)), None)):
        return schema
    if "anyOf" not in schema:
        return schema | details
    described = {key: value for key, value in details.items() if key == "description"}
    return _any_of([f if f == NULL else f | details for f in schema["anyOf"]]) | described


def _never_null(schema: Schema) -> Schema:
    return _any_of([form for form in schema.get("anyOf", [schema]) if form != NULL])


def _object(properties: dict[str, Schema]) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _any_of(forms: list[Schema]) -> Schema:
    return {"anyOf": forms} if len(forms) > 1 else forms[0]


def _reference(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def _json(schema: Schema) -> Schema:
    return {"content": {"application/json": {"schema": schema}}}
