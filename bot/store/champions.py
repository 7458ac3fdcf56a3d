"""The champions that Data Dragon has listed, twins included, in the order they came."""

import asyncio
from pathlib import Path

from bot.store.database import Store, open_database
from bot.store.notes import NoteStore
from models.league.champions import Champion, Champions, shipped_champions

_NOTE = "champions"


class ChampionStore(Store):
    async def get(self) -> Champions:
        """The shipped table, brought up to date by what was fetched."""
        fetched = await self._fetched()
        return shipped_champions().with_fetched(fetched) if fetched else shipped_champions()

    async def add(self, listed: list[Champion]) -> None:
        """Add entries after the earlier ones, so what was learned outranks what comes later."""
        by_number = sorted(listed, key=lambda champion: champion.id)
        await NoteStore(self.db).set(
            _NOTE, list(dict.fromkeys([*await self._fetched(), *by_number]))
        )

    async def _fetched(self) -> list[Champion]:
        return await NoteStore(self.db).get(_NOTE, list[Champion]) or []


async def champions_at(database_path: Path) -> Champions:
    """Read the champions without creating a database."""
    if not await asyncio.to_thread(database_path.exists):
        return shipped_champions()
    async with open_database(database_path) as db:
        return await ChampionStore(db).get()
