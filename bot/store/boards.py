"""Draft boards. They name their author and whose client they follow, and no Riot account."""

import msgspec

from bot.store.database import Store
from models.draft.board.board import Asker, Board

_CURRENT_S = 3 * 3600  # long enough for a game between two drafts
_DRAFTING_S = 10 * 60  # while a member's own board is this fresh, it comes before an open one
_PLAYING_S = 3600  # and while one that they may edit is this fresh, before a locked one


class BoardStore(Store):
    async def get(self, board_id: int) -> Board | None:
        state = await self.db.value("SELECT state FROM draft_boards WHERE id = ?", (board_id,))
        return msgspec.json.decode(state, type=Board) if state else None

    async def latest(self, asker: Asker, now: float, *, locked_too: bool) -> Board | None:
        """Finds the channel's last-changed board that the member may edit, or else just see."""
        state = await self.db.value(
            "SELECT state FROM draft_boards WHERE channel_id = ?1 AND changed_at > ?2"
            " AND (author_id = ?3 OR is_open OR ?6 AND NOT"
            "  coalesce(json_extract(CAST(state AS TEXT), '$.private'), 0))"
            " ORDER BY author_id = ?3 AND changed_at > ?4 DESC,"
            "  (author_id = ?3 OR is_open) AND changed_at > ?5 DESC, changed_at DESC LIMIT 1",
            (
                asker.channel_id,
                now - _CURRENT_S,
                asker.member_id,
                now - _DRAFTING_S,
                now - _PLAYING_S,
                locked_too,
            ),
        )
        return msgspec.json.decode(state, type=Board) if state else None

    async def save(self, board: Board, now: float) -> None:
        author, state = board.author, msgspec.json.encode(board)
        await self.db.write(
            "INSERT INTO draft_boards (id, author_id, channel_id, is_open, changed_at, state)"
            " VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
            " ON CONFLICT DO UPDATE SET is_open = ?4, changed_at = ?5, state = ?6",
            (board.id, author.member_id, author.channel_id, board.is_open, now, state),
        )

    async def message_id(self, board_id: int) -> int | None:
        return await self.db.value("SELECT message_id FROM draft_boards WHERE id = ?", (board_id,))

    async def set_message_id(self, board_id: int, message_id: int) -> None:
        await self.db.write(
            "UPDATE draft_boards SET message_id = ? WHERE id = ?", (message_id, board_id)
        )
