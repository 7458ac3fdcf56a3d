"""Settings, from the environment or a .env file in the current folder or the data folder."""

import math
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

import click
from platformdirs import user_data_path

from bot.runtime.env_file import read_env_file
from models.errors import ExplainedError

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
    collect: bool = True
    max_database_mb: float = 2000

    @property
    def database_path(self) -> Path:
        return self.data_dir / "riftstory.db"

    @property
    def models_dir(self) -> Path:
        return self.data_dir / "models"

    @property
    def env_path(self) -> Path:
        return self.data_dir / ".env"


def _ids(text: str) -> frozenset[int]:
    return frozenset(map(int, re.findall(r"[^\s,;\[\]\"']+", text)))


def _size(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise ValueError
    return float(text)


# For the settings that are not text: how each is read, and the reason if it cannot be.
_READERS: dict[str, tuple[Callable[[str], Any], str]] = {
    "admin_guilds": (_ids, "setting_not_ids"),
    "data_dir": (lambda text: Path(text).expanduser(), "setting_not_a_folder"),
    "public": (click.BOOL, "setting_not_a_switch"),
    "collect": (click.BOOL, "setting_not_a_switch"),
    "max_database_mb": (_size, "setting_not_a_size"),
}
_FIELDS = {f"{PREFIX}{each.name}".upper(): each.name for each in fields(Settings)}


def load_settings() -> Settings:
    """The environment wins, then the current folder's .env, then the data folder's."""
    environment = {name.upper(): text for name, text in os.environ.items() if text.strip()}
    given = read_env_file(Path(".env"), _FIELDS) | environment
    return _settings(read_env_file(_settings(given).env_path, _FIELDS) | given)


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
