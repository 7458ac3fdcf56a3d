"""Settings, from the environment or a .env file in the current folder or the data folder."""

import os
import re
from pathlib import Path
from typing import Annotated

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.env_file import ENCODING, check_env_file
from models.errors import ExplainedError

PREFIX = "RIFTSTORY_"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_file_encoding=ENCODING,
        env_ignore_empty=True,
        str_strip_whitespace=True,
        extra="ignore",
    )

    discord_token: SecretStr | None = None
    riot_key: SecretStr | None = None
    tft_key: SecretStr | None = None
    admin_guilds: Annotated[frozenset[int], NoDecode] = frozenset()
    data_dir: Path = Field(default_factory=lambda: user_data_path("riftstory", appauthor=False))
    riot_url: str = "https://{route}.api.riotgames.com"
    discord_url: str | None = None
    ddragon_url: str = "https://ddragon.leagueoflegends.com"
    collect: bool = True
    max_database_mb: float = Field(default=2000, gt=0, allow_inf_nan=False)

    @field_validator("admin_guilds", mode="before")
    @classmethod
    def _split_ids(cls, value: object) -> object:
        return re.findall(r"[^\s,;\[\]\"']+", value) if isinstance(value, str) else value

    @field_validator("data_dir")
    @classmethod
    def _expand_home(cls, path: Path) -> Path:
        return Path(os.path.expanduser(path))  # noqa: PTH111  Path's own raises for ~nobody

    @property
    def database_path(self) -> Path:
        return self.data_dir / "riftstory.db"

    @property
    def models_dir(self) -> Path:
        return self.data_dir / "models"

    @property
    def env_path(self) -> Path:
        return self.data_dir / ".env"


def load_settings() -> Settings:
    """The environment wins, then the current folder's .env, then the data folder's."""
    names, here = [f"{PREFIX}{field}".upper() for field in Settings.model_fields], Path(".env")
    try:
        check_env_file(here, names)
        saved = Settings(_env_file=here).env_path
        check_env_file(saved, names)
        return Settings(_env_file=(saved, here))
    except ValidationError as error:
        # Pydantic's own text quotes the value, which may be a secret on the wrong line.
        problem = error.errors()[0]
        name = f"{PREFIX}{problem['loc'][0]}".upper()
        raise ExplainedError(f"{name} is not valid: {problem['msg']}.") from None
