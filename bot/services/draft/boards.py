"""Boards: one draft each, changed a step at a time by those who may."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import islice
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot.parsing import completion
from bot.runtime.clock import Clock
from bot.runtime.worker import compute
from bot.services.champions import ChampionNames
from bot.services.draft.editor import Editor
from bot.services.draft.pools import Pools
from bot.services.draft.teams import Teams
from bot.services.models import ModelShelf
from bot.store.boards import BoardStore
from bot.store.season import SeasonStore
from models.draft.advice.advisor import advisor_of, model_name
from models.draft.advice.picks import Offer
from models.draft.board.board import Asker, Board, PickSource, Pool
from models.draft.board.questions import Question, Weighing, answer, offers_by_champion
from models.draft.board.view import BoardView, view_of
from models.draft.lineup import NoPlaceError
from models.errors import ExplainedError
from models.league.sides import Side

Edit = Callable[[Editor], Board]


@dataclass
class Boards:
    store: BoardStore
    pools: Pools
    teams: Teams
    models: ModelShelf
    names: ChampionNames
    season: SeasonStore
    clock: Clock
    _locks: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)
    _channels: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    async def current(self, asker: Asker, *, locked_too: bool = True) -> Board | None:
        """Finds the board that the member's typed picks and bans are meant for.

        That may be a teammate's locked one: to be refused is better than to start a second.
        """
        return await self.store.latest(asker, self.clock.now(), locked_too=locked_too)

    @asynccontextmanager
    async def start(self, blank: Board, edit: Edit) -> AsyncIterator[BoardView]:
        """Makes a board. Commands typed in its channel wait for the block to end, and find it."""
        async with self._channels.setdefault(blank.author.channel_id, asyncio.Lock()):
            yield await self._apply(blank, blank.author, edit)

    @asynccontextmanager
    async def change_or_start(self, blank: Board, edit: Edit) -> AsyncIterator[BoardView]:
        """Edits the current board of `blank`'s author, or else `blank` itself."""
        asker = blank.author
        async with self._channels.setdefault(asker.channel_id, asyncio.Lock()):
            if current := await self.current(asker):
                async with self.change(current.id, asker, edit) as view:
                    yield view
            else:
                yield await self._apply(blank, asker, edit)

    @asynccontextmanager
    async def change(self, board_id: int, asker: Asker, edit: Edit) -> AsyncIterator[BoardView]:
        """Edits a board. The next change waits for the block to end, so views show in order."""
        async with self._locks.setdefault(board_id, asyncio.Lock()):
            board = await self.editable(board_id, asker)
            try:
                view = await self._apply(board, asker, edit)
            except NoPlaceError as error:
                raise NoPlaceError("no_place_on_board", cause=error.reason) from error
            yield view

    async def stored(self, board_id: int, channel_id: int) -> Board:
        board = await self.store.get(board_id)
        if board is None or board.author.channel_id != channel_id:
            raise ExplainedError("board_expired")
        return board

    async def editable(self, board_id: int, asker: Asker) -> Board:
        board = await self.stored(board_id, asker.channel_id)
        board.check_editor(asker)
        return board

    async def view(self, board_id: int, channel_id: int) -> BoardView:
        """Shows the board as it stands, to anyone in its channel."""
        return await self._view(await self.stored(board_id, channel_id))

    async def ask(self, board: Board, asker: Asker, question: Question) -> Weighing:
        """Weighs champions on a board, which stays as it is."""
        if question.own_pool and await self._means_the_team(board, asker):
            board = replace(board, source=PickSource.ROSTER)
            question = question._replace(own_pool=False)
        board = question.put_to(board)
        shared = board.has_team or board.source is PickSource.POOL
        if question.own_pool or not shared:
            board = replace(board, author=asker)  # so that their own pool ranks the picks
        model = await self.models.usable(model_name(board.pro))
        return await compute(answer, question, await self._view(board), model)

    async def pick_choices(
        self, board: Board, text: str, most: int
    ) -> list[tuple[str, Offer | None]]:
        """Completes a typed pick, weighing each choice. With nothing typed, the best come first."""
        model, champions = await self.models.current(model_name(board.pro)), self.names.current

        def offers(side: Side | None, role: int | None) -> dict[int, Offer]:
            if side is None or model.withheld:
                return {}
            return offers_by_champion(model, board.draft, champions, side, role)

        def choices() -> list[tuple[str, Offer | None]]:
            ranked = {} if text else offers(board.lineup.turn, None)
            best = (each for each, offer in ranked.items() if not offer.specialist)
            found = islice(completion.pick_choices(text, champions, board, best), most)
            return [
                (choice, offers(side, entry.role).get(entry.champion.id) if entry else None)
                for choice, side, entry in found
            ]

        return await asyncio.to_thread(choices)  # not `compute`, which may be drawing a chart

    async def message_id(self, board_id: int) -> int | None:
        return await self.store.message_id(board_id)

    async def posted(self, board_id: int, message_id: int) -> None:
        await self.store.set_message_id(board_id, message_id)

    async def _apply(self, board: Board, asker: Asker, edit: Edit) -> BoardView:
        """Makes the edit, and saves it only if the result can be shown."""
        champions = self.names.current
        advisor = await compute(advisor_of, await self.models.current(model_name(board.pro)))
        board = edit(Editor(board, asker.member_id, champions, advisor.role_shares))
        view = await self._view(board)
        await self.store.save(board, self.clock.now())
        return view

    async def _view(self, board: Board) -> BoardView:
        model = await self.models.usable(model_name(board.pro))
        pool, today = await self._pool(board), await self.season.live_patch(self.clock.now())
        return await compute(view_of, board, pool, model, self.names.current, today)

    async def _means_the_team(self, board: Board, asker: Asker) -> bool:
        """Says if "the pool" is the team's: on its board, unless a teammate with one asks."""
        if board.source is PickSource.POOL or not board.has_team:
            return False
        return asker.member_id == board.author.member_id or not await self.pools.played_by(asker)

    async def _pool(self, board: Board) -> Pool:
        if board.source is PickSource.POOL or not board.has_team:
            return await self.pools.played_by(board.author)
        team = await self.teams.get(board.author, board.team)
        return {role: list(place.picks) for role, place in team.items()}


def blank_board(author: Asker, private: bool) -> Board:
    return Board(secrets.randbelow(10**18), author, private)
