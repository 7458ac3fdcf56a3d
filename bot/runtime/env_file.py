"""Reads a .env file, and points out the lines that would be skipped or misread.

Messages give a line's number and never its text, which may hold a secret.
"""

import io
import logging
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from bot.files.text import encoding_of
from models.errors import ExplainedError

log = logging.getLogger(__name__)

MOST_BYTES = 2**16


def read_env_file(path: Path, names: Collection[str]) -> dict[str, str]:
    """`names` are the settings, in capitals. Other programs' lines are left alone."""
    if not path.is_file():
        return {}
    if path.stat().st_size > MOST_BYTES:
        raise ExplainedError(f"{path} is over the limit of {MOST_BYTES >> 10} KB.")
    text = path.read_text(encoding_of(path.read_bytes()), "replace")
    if "\0" in text or "\ufffd" in text:  # PowerShell's >> adds UTF-16 to a file of any kind
        raise ExplainedError(f"{path} is not readable text. Save it again as UTF-8.")
    bindings = list(parse_stream(io.StringIO(text)))
    for binding in bindings:
        source = binding.original.string
        blank_lines = source[: len(source) - len(source.lstrip())].count("\n")
        _check(binding, f"{path}, line {binding.original.line + blank_lines}", names)
    return {b.key.upper(): b.value for b in bindings if b.key and b.value and b.value.strip()}


def _check(binding: Binding, where: str, names: Collection[str]) -> None:
    key, value = (binding.key or "").upper(), binding.value
    ours = any(name in binding.original.string.upper() for name in names)
    if binding.error or (key and value is None):
        complaint = f"{where} is not NAME=value. Check its = sign and its quotes."
        if ours:
            raise ExplainedError(complaint)
        log.warning(complaint)
    elif ours and value and not value.strip().isprintable():
        raise ExplainedError(
            f"{where} holds a line break or a hidden character. Close its quotes, and put a "
            "Windows path in single quotes."
        )
    elif key in names and value and value[0] in "“”‘’„":
        raise ExplainedError(f"{where} has curly quotes. Remove them.")
    elif key and key not in names and (meant := get_close_matches(key, names, 1, cutoff=0.7)):
        log.warning("%s is not a setting, so it is ignored. Did you mean %s?", where, meant[0])
