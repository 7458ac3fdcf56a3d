"""The champions in use: the shipped ones, and those learned from Data Dragon."""

import logging
from dataclasses import dataclass, field
from typing import Annotated

import msgspec
from msgspec import Meta

from bot.riot.ddragon import DataDragon
from bot.store.database import Database
from bot.store.names import ChampionStore
from bot.store.twins import replace_twins
from models.errors import StorageError
from models.league.champions import Champion, Champions, shipped_champions

log = logging.getLogger(__name__)

_Name = Annotated[str, Meta(min_length=1, max_length=32)]


class _Entry(msgspec.Struct):
    key: int
    name: _Name
    id: _Name
    tags: tuple[str, ...] = ()


class _Listing(msgspec.Struct):
    data: Annotated[dict[str, _Entry], Meta(min_length=1)]


@dataclass
class ChampionNames:
    db: Database
    ddragon: DataDragon
    current: Champions = field(default_factory=shipped_champions)

    async def load(self) -> None:
        """Take up the stored champions, and mend whatever was saved with a twin's number."""
        self.current = await ChampionStore(self.db).get()
        try:
            await replace_twins(self.db, self.current)
        except StorageError as error:
            log.warning("Champions' twins are left in the store until the next refresh: %s", error)

    async def refresh(self) -> None:
        version = await self.ddragon.newest_version()
        listed = (await self.ddragon.data(version, "champion", _Listing)).data.values()
        await ChampionStore(self.db).add([Champion(c.key, c.name, c.id, c.tags) for c in listed])
        await self.load()
