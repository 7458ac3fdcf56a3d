"""What a board shows: its analysis, and the picks and bans on offer. Blocking."""

from collections.abc import Mapping
from typing import NamedTuple

from models.draft.advice.analysis import Analysis, analyse
from models.draft.advice.bans import Ban
from models.draft.advice.picks import Offer
from models.draft.board.board import Board, PickSource, Pool
from models.league.champions import Champions
from models.league.patch import Patch
from models.league.sides import role_of
from models.learning.model import Model


class BoardView(NamedTuple):
    board: Board
    champions: Champions
    analysis: Analysis
    unpooled: list[int]  # open roles for which the chosen pool or roster has no champions free

    @property
    def offers(self) -> list[Offer]:
        return self.analysis.shown

    @property
    def bans(self) -> list[Ban]:
        return self.analysis.shown_bans.get(self.board.side, [])


def view_of(
    board: Board, pool: Pool, model: Model, champions: Champions, today: Patch
) -> BoardView:
    """Analyses the board. `pool` ranks its picks, and limits them if the board says so."""
    lineup, side = board.lineup, board.side
    wanted, unpooled = _wanted(board, pool)
    analysis = analyse(
        model,
        board.draft,
        # With our own picks made, what is left to know is how the enemy may answer.
        wanted or dict.fromkeys(lineup.open_slots(side.other)),
        [side] if board.turn.banning else [],
        candidates=board.client.live.hovers if board.client and board.client.live else {},
        today=today,
        specialists=board.source is PickSource.SPECIALISTS,
        off_role=board.source is PickSource.OFF_ROLE,
        pools={slot: pool.get(role_of(slot), []) for slot in lineup.open_slots(side)},
    )
    return BoardView(board, champions, analysis, unpooled)


def _wanted(board: Board, pool: Pool) -> tuple[Mapping[int, list[int] | None], list[int]]:
    """Returns the slots to suggest for, each with its list if any, and the roles that lack one."""
    lineup = board.lineup
    slots = [slot for slot in lineup.open_slots(board.side) if board.focus in (None, role_of(slot))]
    if board.source not in (PickSource.POOL, PickSource.ROSTER):
        return dict.fromkeys(slots), []
    lists = {slot: ids for slot in slots if (ids := pool.get(role_of(slot)))}
    if board.source is PickSource.ROSTER:  # a player whose pool is banned out must still pick
        lists = {slot: ids for slot, ids in lists.items() if set(ids) - lineup.taken}
    elif lists:  # one player's pool also says which roles they play
        return lists, []
    unpooled = [role_of(slot) for slot in slots if slot not in lists]
    return {slot: lists.get(slot) for slot in slots}, unpooled
