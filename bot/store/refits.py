"""How the last refits went, and when the next is due."""

import sqlite3
from collections.abc import Iterator, Sequence

import msgspec

from bot.store.database import Database, set_note
from models.errors import Reason
from models.records.plausibility import Flaw


class RefitOutcome(msgspec.Struct, frozen=True):
    model: str
    promoted: bool
    why: Reason
    games: int  # behind the model now in use
    withheld: Reason | None
    at: float
    left_out: dict[Flaw, int] = {}  # records, as implausible
    records: int = 0  # that the model read
    timelines: int = 0  # among those
    flawed_timelines: int = 0  # which count in `left_out` too


async def last_outcome(db: Database, model: str) -> RefitOutcome | None:
    return await db.notes.get(f"refit.{model}", RefitOutcome)


def save_outcome(connection: sqlite3.Connection, outcome: RefitOutcome) -> None:
    set_note(connection, f"refit.{outcome.model}", outcome)


class Night(msgspec.Struct, frozen=True):
    next_at: float
    ran_at: float | None = None
    errors: list[Reason] = []


async def last_night(db: Database) -> Night | None:
    return await db.notes.get("nightly", Night)


async def save_night(db: Database, night: Night) -> None:
    await db.notes.set("nightly", night)


def match_ids_from_riot(connection: sqlite3.Connection, kinds: Sequence[str]) -> Iterator[str]:
    """List the records that no import has touched."""
    sql = "SELECT match_id FROM records WHERE kind = ? AND origin != 'imported'"
    return (match_id for kind in kinds for (match_id,) in connection.execute(sql, (kind,)))
