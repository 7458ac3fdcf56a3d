"""Boards: one draft each, changed a step at a time by those who may."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple
from weakref import WeakValueDictionary

from bot.runtime.clock import Clock
from bot.runtime.worker import compute
from bot.services.champions import ChampionNames
from bot.services.draft.analysis import Analysis, Question, advisor_of, analyse, model_name
from bot.services.draft.editor import Editor, NotYourBoardError
from bot.services.draft.pools import Pools
from bot.services.models import ModelShelf
from bot.store.boards import Asker, Board, BoardStore, PickSource
from bot.store.pools import Pool
from models.draft.lineup import NoPlaceError
from models.errors import ExplainedError
from models.league.champions import Champions
from models.league.sides import role_of, slot_of
from models.learning.model import Model

CURRENT_S = 3 * 3600  # long enough for a game between two drafts
_DRAFTING_S = 10 * 60  # while a member's own board is this fresh, it comes before an open one

Edit = Callable[[Editor], Board]


class BoardView(NamedTuple):
    board: Board
    analysis: Analysis
    champions: Champions
    unpooled: list[int]  # open roles for which the chosen pool or roster has no champions


class Boards:
    def __init__(
        self,
        store: BoardStore,
        pools: Pools,
        models: ModelShelf,
        names: ChampionNames,
        clock: Clock,
    ) -> None:
        self._store = store
        self._pools = pools
        self._models = models
        self._names = names
        self._clock = clock
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def current(self, asker: Asker) -> Board | None:
        """The board that the member's typed picks and bans go to."""
        now = self._clock.now()
        return await self._store.latest(asker, now - CURRENT_S, now - _DRAFTING_S)

    async def start(self, blank: Board, edit: Edit) -> BoardView:
        return await self._apply(blank, blank.author, edit)

    @asynccontextmanager
    async def change(self, board_id: int, asker: Asker, edit: Edit) -> AsyncIterator[BoardView]:
        """The next change waits until the block ends, so that views are shown in order."""
        async with self._locks.setdefault(board_id, asyncio.Lock()):
            board = await self._store.get(board_id)
            if board is None or board.author.channel_id != asker.channel_id:
                raise ExplainedError("This board has expired. Start a new one with /draft.")
            if not board.is_open and board.author.member_id != asker.member_id:
                raise NotYourBoardError(
                    "Only its author can change this board. They can open it to the channel "
                    "under Settings, or you can start your own with /draft."
                )
            try:
                view = await self._apply(board, asker, edit)
            except NoPlaceError as error:
                raise NoPlaceError(f"{error} To correct the board, use /remove or Undo.") from error
            yield view

    async def message_id(self, board_id: int) -> int | None:
        return await self._store.message_id(board_id)

    async def posted(self, board_id: int, message_id: int) -> None:
        await self._store.set_message_id(board_id, message_id)

    async def _apply(self, board: Board, asker: Asker, edit: Edit) -> BoardView:
        """Nothing is saved unless the result can be shown."""
        champions = self._names.current
        advisor = await compute(advisor_of, await self._models.current(model_name(board.pro)))
        board = edit(Editor(board, asker.member_id, champions, advisor.role_shares))
        model = await self._models.usable(model_name(board.pro))
        view = await compute(_view, board, await self._pool(board), model, champions)
        await self._store.save(board, self._clock.now())
        return view

    async def _pool(self, board: Board) -> Pool | None:
        if board.source is PickSource.POOL:
            return await self._pools.of_member(board.author.member_id)
        if board.source is PickSource.ROSTER:
            return await self._pools.of_roster(board.author.guild_id)
        return None


def blank_board(author: Asker, private: bool) -> Board:
    return Board(secrets.randbelow(10**18), author, private)


def _view(board: Board, pool: Pool | None, model: Model, champions: Champions) -> BoardView:
    slots = [s for s in board.lineup.open_slots(board.side) if board.focus in (None, role_of(s))]
    wanted = {slot: (pool or {}).get(role_of(slot)) for slot in slots}
    unpooled = [] if pool is None else [role_of(slot) for slot in slots if not wanted[slot]]
    if board.source is PickSource.POOL and any(wanted.values()):
        # One player's pool also says which roles they play.
        wanted, unpooled = {slot: ids for slot, ids in wanted.items() if ids}, []
    question = Question(
        board.lineup,
        # With our own picks made, what is left to know is how the enemy may answer.
        wanted or dict.fromkeys(board.lineup.open_slots(board.side.other)),
        [board.side],
        board.patch,
        None if board.pro else board.tier,
        board.source is PickSource.OFF_ROLE,
        {slot_of(board.side.other, role): chances for role, chances in board.scouted.items()},
    )
    return BoardView(board, analyse(model, question), champions, unpooled)
