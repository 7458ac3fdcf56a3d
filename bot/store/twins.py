"""Puts the real champion's number wherever a twin's was saved."""

import asyncio
from collections.abc import Iterable

import msgspec
from msgspec.structs import replace

from bot.store.database import Database, NoteStore, Row
from bot.store.records import Packed, unpacked
from models.draft.board.board import Board
from models.draft.lineup import Lineup
from models.league.champions import Champions
from models.records.table_rows import DraftRecord

_CHECKED_NOTE = "twins-checked"
_DRAFTS_AT_ONCE = 2000


async def replace_twins(db: Database, champions: Champions) -> None:
    """Mend pools, boards and imported drafts. A row that changes meanwhile is left alone."""
    await _mend_pools(db, champions)
    await _mend_boards(db, champions)
    # Drafts are many, so they are read again only when another twin is known.
    notes, twins = NoteStore(db), sorted(champions.twins)
    if await notes.get(_CHECKED_NOTE, list[int]) != twins and await _mend_drafts(db, champions):
        await notes.set(_CHECKED_NOTE, twins)


async def _mend_pools(db: Database, champions: Champions) -> None:
    for (saved,) in await db.all("SELECT DISTINCT champions FROM pools"):
        pool = msgspec.json.decode(saved, type=tuple[int, ...])
        if (mended := _real_list(pool, champions)) != pool:
            text = msgspec.json.encode(mended).decode()
            await db.write("UPDATE pools SET champions = ? WHERE champions = ?", (text, saved))


async def _mend_boards(db: Database, champions: Champions) -> None:
    rows = await db.all("SELECT state FROM draft_boards")
    for row in await asyncio.to_thread(_mended_boards, rows, champions):
        await db.write("UPDATE draft_boards SET state = ? WHERE id = ? AND state = ?", row)


def _mended_boards(rows: list[Row], champions: Champions) -> list[Row]:
    changed: list[Row] = []
    for (saved,) in rows:
        board = msgspec.json.decode(saved, type=Board)
        lineup, *history = (
            _real_lineup(each, champions) for each in (board.lineup, *board.history)
        )
        if (mended := replace(board, lineup=lineup, history=tuple(history))) != board:
            changed.append((msgspec.json.encode(mended), board.id, saved))
    return changed


async def _mend_drafts(db: Database, champions: Champions) -> bool:
    """Says whether there were any drafts to read."""
    last = ""
    while rows := await db.all(
        "SELECT match_id, data FROM records WHERE kind = ? AND match_id > ?"
        " ORDER BY match_id LIMIT ?",
        (DraftRecord.kind, last, _DRAFTS_AT_ONCE),
    ):
        last = rows[-1][0]
        if changed := await asyncio.to_thread(_mended_drafts, rows, champions):
            async with db.transaction() as transaction:
                await transaction.executemany(
                    "UPDATE records SET data = ?, detail = ?"
                    " WHERE kind = ? AND match_id = ? AND data = ?",
                    changed,
                )
    return bool(last)


def _mended_drafts(rows: list[Row], champions: Champions) -> list[Row]:
    changed: list[Row] = []
    for match_id, saved in rows:
        draft = unpacked(DraftRecord, saved)
        if draft and not champions.twins.keys().isdisjoint(draft.champions):
            new = Packed.of(replace(draft, champions=_real_slots(draft.champions, champions)))
            changed.append((new.data, new.detail, new.kind, match_id, saved))
    return changed


def _real_lineup(lineup: Lineup, champions: Champions) -> Lineup:
    """A champion that was entered under both numbers keeps one place, a pick before a ban."""
    if champions.twins.keys().isdisjoint(lineup.taken):
        return lineup
    slots = _real_slots((pick or 0 for pick in lineup.slots), champions)
    bans = _real_list(lineup.bans, champions, without=slots)
    return replace(
        lineup,
        slots=tuple(pick or None for pick in slots),
        named=frozenset(slot for slot in lineup.named if slots[slot]),
        bans=bans,
        fearless=_real_list(lineup.fearless, champions, without=slots + bans),
    )


def _real_slots(numbers: Iterable[int], champions: Champions) -> tuple[int, ...]:
    """Zero takes the place of a repeat."""
    real = [champions.real_id(number) for number in numbers]
    return tuple(0 if number in real[:slot] else number for slot, number in enumerate(real))


def _real_list(
    numbers: Iterable[int], champions: Champions, without: tuple[int, ...] = ()
) -> tuple[int, ...]:
    return tuple(n for n in dict.fromkeys(map(champions.real_id, numbers)) if n not in without)
