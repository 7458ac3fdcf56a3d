"""Discord's and Riot's OpenAPI specs, which are kept with the real games."""

import gzip
import json
import re
from functools import cache

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from tests.support.real_data import REAL_DATA

FOLDER = REAL_DATA / "specs"


@cache
def spec(service):
    return json.loads(gzip.decompress((FOLDER / f"{service}-openapi.json.gz").read_bytes()))


def operation(service, method, path):
    """Find what the spec says of a call. A fixed segment, such as @me, wins over a blank."""
    for pattern, operations in _paths(service):
        if pattern.fullmatch(path) and method.lower() in operations:
            return operations[method.lower()]
    raise AssertionError(f"{service}'s spec has no {method} {path}")


@cache
def _paths(service):
    paths = sorted(spec(service)["paths"].items(), key=lambda each: each[0].count("{"))
    return [(re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), each) for path, each in paths]


def resolved(service, schema):
    while "$ref" in schema:
        schema = spec(service)["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    return schema


def discord_fault(method, path, body):
    """Say how a request breaks Discord's spec, if it does."""
    takes = operation("discord", method, path).get("requestBody")
    if body is None or takes is None:
        return None
    schema = takes["content"]["application/json"]["schema"]
    validator = Draft202012Validator(schema | {"components": spec("discord")["components"]})
    error = best_match(validator.iter_errors(_as_specified(body)))
    return error and f"{method} {path}: {error.json_path}: {error.message[-300:]}"


def _as_specified(value, name=""):
    """discord.py sends some ids as numbers, which Discord takes and its spec does not show."""
    if isinstance(value, dict):
        ids = {"recipient_id", "id" if name in ("attachments", "default_values") else None}
        return {k: str(v) if k in ids else _as_specified(v, k) for k, v in value.items()}
    if isinstance(value, list):
        return [_as_specified(each, name) for each in value]
    return value
