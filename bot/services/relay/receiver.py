"""The bot's end: what a mailbox's news does to its board, and the story of a scrim."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass, replace

from bot.runtime.worker import compute
from bot.services.champions import ChampionNames
from bot.services.draft.boards import Boards
from bot.services.draft.editor import Editor
from bot.services.models import ModelShelf
from bot.store.boards import BoardStore
from bot.store.grants import GrantStore
from models.draft.board.board import Asker, Board
from models.draft.board.client_link import ClientLink, Grant, LinkState
from models.draft.board.following import followed
from models.draft.board.view import BoardView
from models.draft.champion_select import ChampionSelect
from models.records.client_game import ClientGame
from models.story.story import Story, tell

LINE_HOURS = 6
UNUSED_MINUTES = 15
SILENT_S = 40
SCRIM_EVERY_S = 5 * 60


@dataclass
class Receiver:
    boards: Boards
    store: BoardStore
    grants: GrantStore
    models: ModelShelf
    names: ChampionNames

    def link(self, board_id: int, asker: Asker) -> AbstractAsyncContextManager[BoardView]:
        """Marks the board as waiting for the member's client."""
        link = ClientLink(asker.member_id)
        return self.boards.change(board_id, asker, lambda editor: editor.set(client=link))

    async def still_holds(self, grant: Grant, member: Asker) -> bool:
        """Says False once the board is gone or locked against the member, or either is erased."""
        board = await self.store.get(grant.board_id)
        if board is None or board.client is None:
            return False
        return board.client.member_id == member.member_id and not board.is_locked_to(member)

    @asynccontextmanager
    async def apply(
        self, board_id: int, channel_id: int, state: LinkState, select: ChampionSelect | None = None
    ) -> AsyncIterator[BoardView]:
        def edit(editor: Editor) -> Board:
            known = select and select.among({champion.id for champion in editor.champions})
            return followed(editor.board, state, known, editor.shares)

        board = await self.boards.stored(board_id, channel_id)
        async with self.boards.change(board.id, board.author, edit) as view:
            yield view

    async def story(self, grant: Grant, game: ClientGame) -> Story:
        """Tells a scrim from the board's side. Nothing of it is stored."""
        board = await self.boards.stored(grant.board_id, grant.channel_id)
        models, champions = await self.models.for_stories(), self.names.current
        return replace(await compute(tell, game, models, champions), side=board.side)
