"""Finds Riot's documents inside the objects and lists that other tools save around them."""

import re
from collections.abc import Iterator

import msgspec

from bot.files.limits import MOST_WRAPPERS

_PARTS = msgspec.json.Decoder(dict[str, msgspec.Raw] | list[msgspec.Raw])
_RIOTS = re.compile(rb'"(frames|participants)"\s*:')
_INFO_KEY = re.compile(rb'"info"\s*:')


def unwrapped(data: bytes, depth: int = 0) -> Iterator[bytes]:
    """Every object with Riot's two keys, in order. `data` itself may be one."""
    try:
        parts = _PARTS.decode(data)
    except (msgspec.DecodeError, RecursionError):
        return
    if isinstance(parts, dict) and "metadata" in parts and _RIOTS.search(parts.get("info", b"")):
        yield data
    if depth < MOST_WRAPPERS:
        for part in map(bytes, parts.values() if isinstance(parts, dict) else parts):
            if _INFO_KEY.search(part):
                yield from unwrapped(part, depth + 1)
