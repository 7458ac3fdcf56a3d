"""When the nightly refit runs next, and how the last one went."""

import msgspec

from bot.store.database import Database
from bot.store.notes import NoteStore
from models.errors import Reason

_NOTE = "nightly"


class Night(msgspec.Struct, frozen=True):
    next_at: float
    ran_at: float | None = None
    errors: list[Reason] = []


async def last_night(db: Database) -> Night | None:
    return await NoteStore(db).get(_NOTE, Night)


async def save_night(db: Database, night: Night) -> None:
    await NoteStore(db).set(_NOTE, night)
