"""Portraits and item icons: fetched in the background, so that a reply only reads the disk."""

import asyncio
import logging
from collections.abc import Iterable
from dataclasses import dataclass

import msgspec

from bot.files.art import MOST_PICTURES, ArtFolder, Subject
from bot.riot.ddragon import DataDragon
from bot.runtime.clock import Clock
from bot.services.champions import ChampionNames

log = logging.getLogger(__name__)

FRESH_SECONDS = 30 * 86_400  # Riot redraws a few pictures each season
MOST_UNUSABLE = 20  # of a subject in one refresh


class _ItemListing(msgspec.Struct):
    data: dict[int, msgspec.Raw]


@dataclass
class Gallery:
    folder: ArtFolder
    ddragon: DataDragon
    names: ChampionNames
    clock: Clock

    async def portraits(self, champions: Iterable[int]) -> dict[int, bytes]:
        return await asyncio.to_thread(self.folder.portraits, champions, self.names.current)

    async def items(self, items: Iterable[int]) -> dict[int, bytes]:
        return await asyncio.to_thread(self.folder.items, items)

    async def refresh(self) -> None:
        """Fetches what is missing or old, one by one, and stops at the first failure."""
        version = await self.ddragon.newest_version()
        try:
            await self._fetch(version, "champion", {c.id: c.code_name for c in self.names.current})
            items = (await self.ddragon.data(version, "item", _ItemListing)).data
            await self._fetch(version, "item", {number: str(number) for number in items})
        except OSError as error:
            log.warning("Portraits and icons cannot be saved: %s", error)

    async def _fetch(self, version: str, subject: Subject, names: dict[int, str]) -> None:
        now, unusable = self.clock.now(), 0
        saved = await asyncio.to_thread(self.folder.saved_at, subject)
        missing = [n for n in names if n not in saved][: max(0, MOST_PICTURES - len(saved))]
        old = [n for n in names if saved.get(n, now) < now - FRESH_SECONDS]
        for number in missing + old:
            png = await self.ddragon.picture(version, subject, names[number])
            unusable += not await asyncio.to_thread(self.folder.save, subject, number, png, now)
            if unusable >= MOST_UNUSABLE:
                log.info("Data Dragon lacks many %s pictures, so the rest wait", subject)
                return
