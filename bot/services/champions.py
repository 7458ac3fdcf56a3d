"""Keeps champions' names current from Data Dragon. Without it, the last ones known serve."""

import logging
from typing import Annotated, TypeVar

import aiohttp
import msgspec
from msgspec import Meta

from bot.clock import Clock
from bot.store.champions import ChampionStore
from bot.store.database import StorageError
from models.champions.catalogue import Champion, shipped_champions

log = logging.getLogger(__name__)

REFRESH_SECONDS = 6 * 3600
RETRY_SECONDS = 15 * 60
_TIMEOUT = aiohttp.ClientTimeout(total=30)

T = TypeVar("T")
_Name = Annotated[str, Meta(min_length=1, max_length=32)]
_Versions = Annotated[list[Annotated[str, Meta(pattern=r"^\w[\w.]*$")]], Meta(min_length=1)]


class _Listed(msgspec.Struct):
    key: int
    name: _Name
    id: _Name
    tags: tuple[str, ...] = ()


class _Listing(msgspec.Struct):
    data: Annotated[dict[str, _Listed], Meta(min_length=1)]


class ChampionNames:
    def __init__(self, store: ChampionStore, session: aiohttp.ClientSession, url: str) -> None:
        self._store = store
        self._session = session
        self._url = url.rstrip("/")
        self.current = shipped_champions()

    async def load(self) -> None:
        self.current = await self._store.get()

    async def keep_fresh(self, clock: Clock) -> None:
        while True:
            await clock.sleep(REFRESH_SECONDS if await self.refresh() else RETRY_SECONDS)

    async def refresh(self) -> bool:
        try:
            newest, *_ = await self._get("api/versions.json", _Versions)
            listing = await self._get(f"cdn/{newest}/data/en_US/champion.json", _Listing)
            await self._store.set(
                [Champion(c.key, c.name, c.id, c.tags) for c in listing.data.values()]
            )
            await self.load()
        except (aiohttp.ClientError, TimeoutError, msgspec.DecodeError, StorageError) as error:
            log.info("Keeping the champion names in use, as the refresh failed: %s", error)
            return False
        return True

    async def _get(self, path: str, shape: type[T]) -> T:
        async with self._session.get(f"{self._url}/{path}", timeout=_TIMEOUT) as reply:
            reply.raise_for_status()
            # Not strict, because a champion's number comes as text.
            return msgspec.json.decode(await reply.read(), type=shape, strict=False)
