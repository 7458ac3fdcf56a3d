"""The webhooks that the bot has yet to delete. No token or member is kept with them."""

from bot.store.database import Store
from models.draft.board.client_link import Grant

_NOTE = "grants"


class GrantStore(Store):
    async def all(self) -> list[Grant]:
        return await self.db.notes.get(_NOTE, list[Grant]) or []

    async def add(self, grant: Grant) -> None:
        await self.db.notes.change(_NOTE, list[Grant], lambda old: [*old, grant])

    async def remove(self, grant: Grant) -> None:
        await self.db.notes.change(_NOTE, list[Grant], lambda old: [g for g in old if g != grant])
