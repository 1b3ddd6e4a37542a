"""The package's types, from the same OpenAPI document that describes the routes."""

import json
import re
import textwrap

from wordquery._server.queries import served
from wordquery._server.schema import Schema, openapi
from wordquery._site.wasm import METHODS

SCALARS = {"integer": "number"}
OTHER_HELP = {"dict": "This dictionary's name.", "threads": "Ignored: there is one thread."}


def declarations() -> str:
    queries = {query.command.name: query for query in served()}
    document = openapi([queries[name] for name in METHODS.values()])
    parts, methods = [], []
    for method, name in METHODS.items():
        route = document["paths"][queries[name].paths[0]]["post"]
        body, answer = _json(route["requestBody"]), _json(route["responses"]["200"])
        for key in OTHER_HELP.keys() & body["properties"].keys():
            body["properties"][key]["description"] = OTHER_HELP[key]
        taken = f"{method[0].upper()}{method[1:]}Parameters"
        parts.append(f"export interface {taken} {_of_object(body, is_given=True)}\n")
        signature = f"{method}(parameters{'?' * (not body['required'])}: {taken})"
        methods.append(f"{_comment(route['summary'])}{signature}: {_of(answer, False)};\n")
    for name, schema in document["components"]["schemas"].items():
        if name != "Error":
            comment = _comment(schema["description"])
            parts.append(f"{comment}export interface {name} {_of_object(schema, False)}\n")
    return "\n".join([f"export interface Queries {_braced(methods)}\n", *parts])


def _of(schema: Schema, is_given: bool) -> str:
    """Arrays that are given to a method may be read-only."""
    kind = schema.get("type", "unknown")
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2])
    if "anyOf" in schema:
        return " | ".join(_of(each, is_given) for each in schema["anyOf"])
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    if isinstance(kind, list):
        return " | ".join(_of({"type": each}, is_given) for each in kind)
    if "prefixItems" in schema:
        return f"[{', '.join(_of(each, is_given) for each in schema['prefixItems'])}]"
    if kind == "array":
        return f"{'Readonly' * is_given}Array<{_of(schema['items'], is_given)}>"
    if kind == "object" and "properties" in schema:
        return _of_object(schema, is_given)
    if kind == "object":
        return f"Record<string, {_of(schema['additionalProperties'], is_given)}>"
    return "number | bigint" if schema.get("format") == "bigint" else str(SCALARS.get(kind, kind))


def _of_object(schema: Schema, is_given: bool) -> str:
    return _braced(
        [
            f"{_comment(field.get('description', ''))}{name}"
            f"{'?' * (name not in schema['required'])}: {_of(field, is_given)};\n"
            for name, field in schema["properties"].items()
        ]
    )


def _braced(lines: list[str]) -> str:
    return "{\n" + textwrap.indent("".join(lines), "  ") + "}"


def _comment(text: str) -> str:
    """Help is written for the command line, and the warning about 2^53 for JSON."""
    text = re.sub(r"--([a-z-]+)", lambda flag: f"`{flag[1].replace('-', '_')}`", text)
    text = re.sub(r"It can pass 2\^53.*", "Past 2^53 it is a BigInt.", text)
    return f"/** {text.replace('*/', '* /')} */\n" if text else ""


def _json(holder: Schema) -> Schema:
    schema: Schema = holder["content"]["application/json"]["schema"]
    return schema
