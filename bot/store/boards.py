"""Draft boards. They name their author, and no Riot account."""

from enum import StrEnum
from typing import NamedTuple

import msgspec

from bot.store.database import Database
from models.draft.lineup import Lineup
from models.league.patch import Patch
from models.league.sides import Side, slot_of

Scouted = dict[int, dict[int, float]]  # role → champion → the chance that the enemy picks it


class Asker(NamedTuple):
    """Who is asking, and where."""

    member_id: int
    channel_id: int
    guild_id: int | None


class PickSource(StrEnum):
    """What suggestions are chosen from."""

    USUAL = "usual"
    POOL = "pool"
    ROSTER = "roster"
    OFF_ROLE = "off-role"


class Board(msgspec.Struct, frozen=True, omit_defaults=True):
    id: int
    author: Asker
    private: bool = False
    is_open: bool = False  # anyone in the channel may edit it
    side: Side = Side.BLUE  # the side that it advises
    role: int | None = None  # the one role to suggest for
    source: PickSource = PickSource.USUAL
    pro: bool = False
    tier: str | None = None
    patch: Patch | None = None
    scouted: Scouted = {}
    lineup: Lineup = Lineup()
    history: tuple[Lineup, ...] = ()  # to undo, oldest first

    @property
    def focus(self) -> int | None:
        """`role`, until it is filled."""
        unfilled = self.role is not None and not self.lineup.slots[slot_of(self.side, self.role)]
        return self.role if unfilled else None


class BoardStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def get(self, board_id: int) -> Board | None:
        row = await self._db.one("SELECT state FROM draft_boards WHERE id = ?", (board_id,))
        return msgspec.json.decode(row[0], type=Board) if row else None

    async def latest(self, asker: Asker, since: float, own_first_since: float) -> Board | None:
        """The channel's last-changed board that the member may edit."""
        row = await self._db.one(
            "SELECT state FROM draft_boards"
            " WHERE channel_id = ?1 AND changed_at > ?2 AND (author_id = ?3 OR is_open)"
            " ORDER BY author_id = ?3 AND changed_at > ?4 DESC, changed_at DESC LIMIT 1",
            (asker.channel_id, since, asker.member_id, own_first_since),
        )
        return msgspec.json.decode(row[0], type=Board) if row else None

    async def save(self, board: Board, now: float) -> None:
        author, state = board.author, msgspec.json.encode(board)
        await self._db.write(
            "INSERT INTO draft_boards (id, author_id, channel_id, is_open, changed_at, state)"
            " VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
            " ON CONFLICT DO UPDATE SET is_open = ?4, changed_at = ?5, state = ?6",
            (board.id, author.member_id, author.channel_id, board.is_open, now, state),
        )

    async def message_id(self, board_id: int) -> int | None:
        row = await self._db.one("SELECT message_id FROM draft_boards WHERE id = ?", (board_id,))
        return row[0] if row else None

    async def set_message_id(self, board_id: int, message_id: int) -> None:
        await self._db.write(
            "UPDATE draft_boards SET message_id = ? WHERE id = ?", (message_id, board_id)
        )

    async def prune(self, before: float) -> None:
        await self._db.write("DELETE FROM draft_boards WHERE changed_at < ?", (before,))

    async def forget(self, member_id: int) -> None:
        await self._db.write("DELETE FROM draft_boards WHERE author_id = ?", (member_id,))
