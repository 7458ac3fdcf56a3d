"""Each model's last refit, and the lock that lets one run at a time."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from bot.store.database import Database
from bot.store.notes import NoteStore
from models.errors import ExplainedError


class Outcome(msgspec.Struct, frozen=True):
    model: str
    promoted: bool
    why: str
    games: int  # behind the model now in use
    withheld: str | None
    at: float


async def last_outcome(db: Database, model: str) -> Outcome | None:
    return await NoteStore(db).get(f"refit.{model}", Outcome)


def save_outcome(connection: sqlite3.Connection, outcome: Outcome) -> None:
    note = f"refit.{outcome.model}", msgspec.json.encode(outcome).decode()
    connection.execute("REPLACE INTO notes (name, value) VALUES (?, ?)", note)


@contextmanager
def refit_lock(folder: Path) -> Iterator[None]:
    """An empty SQLite file, whose lock works on every system and dies with its process."""
    with closing(sqlite3.connect(folder / "refit.lock", timeout=0)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise ExplainedError("Another refit is running. Try again when it ends.") from None
        yield
