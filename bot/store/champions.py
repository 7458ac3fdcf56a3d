"""The champion names last fetched from Data Dragon."""

import asyncio
from pathlib import Path

from bot.store.database import Database, open_database
from bot.store.notes import NoteStore
from models.champions.catalogue import Champion, Champions, shipped_champions

_NOTE = "champions"


class ChampionStore:
    def __init__(self, db: Database) -> None:
        self._notes = NoteStore(db)

    async def get(self) -> Champions:
        """The shipped table, brought up to date by what was fetched."""
        fetched = await self._notes.get(_NOTE, list[Champion])
        return Champions([*shipped_champions(), *fetched]) if fetched else shipped_champions()

    async def set(self, champions: list[Champion]) -> None:
        await self._notes.set(_NOTE, champions)


async def champions_at(database_path: Path) -> Champions:
    """For commands that have no other use for a database, and so should not create one."""
    if not await asyncio.to_thread(database_path.exists):
        return shipped_champions()
    async with open_database(database_path) as db:
        return await ChampionStore(db).get()
