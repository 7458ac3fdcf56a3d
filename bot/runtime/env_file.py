"""Reads a .env file, and points out the lines that would be skipped or misread.

Messages give a line's number and never its text, which may hold a secret.
"""

import codecs
import io
import json
import logging
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from models.errors import ExplainedError

log = logging.getLogger(__name__)

MOST_BYTES = 2**16


def read_env_file(path: Path, names: Collection[str]) -> dict[str, str]:
    """Read the values that are set. `names` are the settings, in capitals."""
    if not path.is_file():
        return {}
    if path.stat().st_size > MOST_BYTES:
        raise ExplainedError("env_too_large", path=str(path), kilobytes=MOST_BYTES >> 10)
    text = env_text(path)
    if "\0" in text or "\ufffd" in text:  # PowerShell's >> adds UTF-16 to a file of any kind
        raise ExplainedError("env_not_text", path=str(path))
    bindings = list(parse_stream(io.StringIO(text, newline=None)))
    for binding in bindings:
        source = binding.original.string
        blank_lines = source[: len(source) - len(source.lstrip())].count("\n")
        _check(binding, str(path), binding.original.line + blank_lines, names)
    return {b.key.upper(): b.value for b in bindings if b.key and b.value and b.value.strip()}


def env_text(path: Path) -> str:
    """Decode the file: UTF-8 or UTF-16, and any line that is neither as Windows-1252."""
    data = path.read_bytes()
    if not (encoding := json.detect_encoding(data)).startswith("utf-8"):
        return data.decode(encoding, "replace")
    lines = []
    for number, line in enumerate(data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True), 1):
        try:
            lines.append(line.decode())
        except UnicodeDecodeError:
            lines.append(line.decode("cp1252", "replace"))
            if not line.partition(b"#")[0].isascii():
                log.warning(
                    "%s, line %d is not UTF-8, so it is read as Windows-1252.", path, number
                )
    return "".join(lines)


def _check(binding: Binding, path: str, line: int, names: Collection[str]) -> None:
    """Other programs' lines get a warning at most."""
    key, value = (binding.key or "").upper(), binding.value
    ours = any(name in binding.original.string.upper() for name in names)
    if binding.error or (key and value is None):
        if ours:
            raise ExplainedError("env_not_a_setting", path=path, line=line)
        log.warning("%s, line %d is not NAME=value. Check its = sign and its quotes.", path, line)
    elif ours and value and not value.strip().isprintable():
        raise ExplainedError("env_hidden_character", path=path, line=line)
    elif key in names and value and value[0] in "“”‘’„":
        raise ExplainedError("env_curly_quotes", path=path, line=line)
    elif key and key not in names and (meant := get_close_matches(key, names, 1, cutoff=0.7)):
        log.warning(
            "%s, line %d is not a setting, so it is ignored. Did you mean %s?", path, line, *meant
        )
