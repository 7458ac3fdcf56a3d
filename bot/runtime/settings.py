"""Settings, from the environment or a .env file in the current folder or the data folder.

Messages give a line's number and never its text, which may hold a secret.
"""

import codecs
import io
import json
import logging
import math
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import click
from dotenv import set_key
from dotenv.parser import Binding, parse_stream
from platformdirs import user_data_path

from models.durable import replacing
from models.errors import ExplainedError

log = logging.getLogger(__name__)

MOST_BYTES = 2**16
PREFIX = "RIFTSTORY_"


@dataclass
class Settings:
    discord_token: str | None = field(default=None, repr=False)
    riot_key: str | None = field(default=None, repr=False)
    tft_key: str | None = field(default=None, repr=False)
    admin_guilds: frozenset[int] = frozenset()
    public: bool = False
    data_dir: Path = field(default_factory=lambda: user_data_path("riftstory", appauthor=False))
    riot_url: str = "https://{route}.api.riotgames.com"
    discord_url: str | None = None
    ddragon_url: str = "https://ddragon.leagueoflegends.com"
    client_url: str | None = field(default=None, repr=False)
    collect: bool = True
    max_database_mb: float = 2000

    @property
    def database_path(self) -> Path:
        return self.data_dir / "riftstory.db"

    @property
    def models_dir(self) -> Path:
        return self.data_dir / "models"

    @property
    def art_dir(self) -> Path:
        return self.data_dir / "art"

    @property
    def env_path(self) -> Path:
        return self.data_dir / ".env"


def _ids(text: str) -> frozenset[int]:
    return frozenset(map(int, re.findall(r"[^\s,;\[\]\"']+", text)))


def _folder(text: str) -> Path:
    path = Path(text).expanduser()
    if any(each.is_file() for each in (path, *path.parents)):
        raise ValueError
    return path


def _size(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise ValueError
    return float(text)


# For the settings that are not text: how each is read, and the reason if it cannot be.
_READERS: dict[str, tuple[Callable[[str], Any], str]] = {
    "admin_guilds": (_ids, "setting_not_ids"),
    "data_dir": (_folder, "setting_not_a_folder"),
    "public": (click.BOOL, "setting_not_a_switch"),
    "collect": (click.BOOL, "setting_not_a_switch"),
    "max_database_mb": (_size, "setting_not_a_size"),
}
_FIELDS = {f"{PREFIX}{each.name}".upper(): each.name for each in fields(Settings)}


def load_settings() -> Settings:
    """Read them: the environment wins, then the current folder's .env, then the data folder's."""
    environment = {name.upper(): text for name, text in os.environ.items() if text.strip()}
    given = _read_env_file(Path(".env")) | environment
    return _settings(_read_env_file(_settings(given).env_path) | given)


def save_setting(path: Path, name: str, value: str) -> None:
    """Set one line of a .env file, which is left as UTF-8 that its owner alone can read."""
    with replacing(path.resolve(), 0o600) as unfinished:
        with suppress(FileNotFoundError):
            unfinished.write_bytes(_env_text(path).encode())
        set_key(unfinished, name, value)


def _settings(texts: dict[str, str]) -> Settings:
    values = {}
    for name in _FIELDS.keys() & texts.keys():
        read, code = _READERS.get(_FIELDS[name], (str, ""))
        try:
            values[_FIELDS[name]] = read(texts[name].strip())
        except (ValueError, RuntimeError, click.BadParameter):
            # Without the value, which may be a secret on the wrong line.
            raise ExplainedError(code, name=name) from None
    return Settings(**values)


def _read_env_file(path: Path) -> dict[str, str]:
    """Read the values that are set."""
    if not path.is_file():
        return {}
    if path.stat().st_size > MOST_BYTES:
        raise ExplainedError("env_too_large", path=str(path), kilobytes=MOST_BYTES >> 10)
    text = _env_text(path)
    if "\0" in text or "\ufffd" in text:  # PowerShell's >> adds UTF-16 to a file of any kind
        raise ExplainedError("env_not_text", path=str(path))
    bindings = list(parse_stream(io.StringIO(text, newline=None)))
    for binding in bindings:
        source = binding.original.string
        blank_lines = source[: len(source) - len(source.lstrip())].count("\n")
        _check(binding, str(path), binding.original.line + blank_lines)
    return {b.key.upper(): b.value for b in bindings if b.key and b.value and b.value.strip()}


def _env_text(path: Path) -> str:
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


def _check(binding: Binding, path: str, line: int) -> None:
    """Refuse a line whose setting would be lost. Other programs' lines get a warning at most."""
    key, value = (binding.key or "").upper(), binding.value
    ours = any(name in binding.original.string.upper() for name in _FIELDS)
    if binding.error or (key and value is None):
        if ours:
            raise ExplainedError("env_not_a_setting", path=path, line=line)
        log.warning("%s, line %d is not NAME=value. Check its = sign and its quotes.", path, line)
    elif ours and value and not value.strip().isprintable():
        raise ExplainedError("env_hidden_character", path=path, line=line)
    elif key in _FIELDS and value and value[0] in "“”‘’„":
        raise ExplainedError("env_curly_quotes", path=path, line=line)
    elif key and key not in _FIELDS and (meant := get_close_matches(key, _FIELDS, 1, cutoff=0.7)):
        log.warning(
            "%s, line %d is not a setting, so it is ignored. Did you mean %s?", path, line, *meant
        )
