"""The webhooks that the bot has yet to delete. No token or member is kept with them."""

import asyncio

from bot.store.database import Database
from bot.store.notes import NoteStore
from models.draft.board.client_link import Grant

_NOTE = "grants"


class GrantStore:
    def __init__(self, db: Database) -> None:
        self._notes, self._changing = NoteStore(db), asyncio.Lock()

    async def all(self) -> list[Grant]:
        return await self._notes.get(_NOTE, list[Grant]) or []

    async def add(self, grant: Grant) -> None:
        async with self._changing:
            await self._notes.set(_NOTE, [*await self.all(), grant])

    async def remove(self, grant: Grant) -> None:
        async with self._changing:
            await self._notes.set(_NOTE, [each for each in await self.all() if each != grant])
