"""A board: one draft in a channel, with what it is to advise on. It is stored as JSON."""

from enum import StrEnum
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from models.draft.advice import Ban, Likely, Offer
from models.draft.analysis import Analysis, analyse
from models.draft.candidates import weigh
from models.draft.client_link import ClientLink
from models.draft.lineup import Lineup
from models.draft.turns import Order, Turn, likely_order, turn_of
from models.errors import ExplainedError
from models.league.champions import Champions
from models.league.patch import Patch
from models.league.sides import Side, role_of, slot_of
from models.learning.model import Model

MOST_UNDOS = 30

Pool = dict[int, list[int]]  # role → champions
Scouted = dict[int, dict[int, float]]  # role → champion → the chance that the enemy picks it


class Asker(NamedTuple):
    member_id: int
    channel_id: int
    guild_id: int | None


class PickSource(StrEnum):
    """What suggestions are chosen from."""

    USUAL = "usual"
    POOL = "pool"
    ROSTER = "roster"
    SPECIALISTS = "specialists"
    OFF_ROLE = "off-role"


class Board(Struct, frozen=True, omit_defaults=True):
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
    team: str | None = None  # one of the author's named teams, in place of the server's roster
    scouted: Scouted = {}
    order: Order | None = None  # if it was chosen
    lineup: Lineup = Lineup()
    history: tuple[Lineup, ...] = ()  # to undo, oldest first
    client: ClientLink | None = None  # the League client that it follows, or last followed
    past_sides: tuple[Side, ...] = ()  # `side` at the last steps of `history`

    @property
    def focus(self) -> int | None:
        """`role`, until it is filled."""
        unfilled = self.role is not None and not self.lineup.slots[slot_of(self.side, self.role)]
        return self.role if unfilled else None

    @property
    def turn(self) -> Turn:
        if self.client and self.client.turn and self.lineup.turns:
            return self.client.turn
        organised = bool(self.pro or self.scouted or self.team or self.source is PickSource.ROSTER)
        return turn_of(self.lineup, self.order or likely_order(self.lineup, organised))

    @property
    def is_following(self) -> bool:
        return self.client is not None and not self.client.state.is_over

    @property
    def judged_tier(self) -> str | None:
        return None if self.pro else self.tier

    @property
    def likely(self) -> Likely:
        return {slot_of(self.side.other, role): chances for role, chances in self.scouted.items()}

    def is_locked_to(self, asker: Asker) -> bool:
        return not self.is_open and self.author.member_id != asker.member_id

    def check_editor(self, asker: Asker) -> None:
        if self.is_locked_to(asker):
            raise ExplainedError("board_locked")

    def with_lineup(self, lineup: Lineup) -> Self:
        """Takes a step that can be undone."""
        history = (*self.history, self.lineup)[-MOST_UNDOS:]
        sides = (*self.past_sides, self.side)[-MOST_UNDOS:]
        return replace(self, lineup=lineup, history=history, past_sides=sides)

    def with_side(self, side: Side) -> Self:
        return self if side is self.side else replace(self.with_lineup(self.lineup), side=side)

    def undone(self) -> Self:
        if not self.history:
            raise ExplainedError("nothing_to_undo")
        *history, lineup = self.history
        *sides, side = self.past_sides or (self.side,)
        return replace(
            self, lineup=lineup, history=tuple(history), side=side, past_sides=tuple(sides)
        )


class BoardView(NamedTuple):
    """All that a board shows."""

    board: Board
    champions: Champions
    analysis: Analysis
    offers: list[Offer]
    bans: list[Ban]
    unpooled: list[int]  # open roles for which the chosen pool or roster has no champions free
    what_ifs: list[Offer]  # the client's hovers, each judged by itself


def view_of(
    board: Board, pool: Pool, model: Model, champions: Champions, today: Patch
) -> BoardView:
    """Analyses the board. `pool` ranks its picks, and limits them if it says so. Blocking."""
    lineup, side = board.lineup, board.side
    slots = [slot for slot in lineup.open_slots(side) if board.focus in (None, role_of(slot))]
    limited = board.source in (PickSource.POOL, PickSource.ROSTER)
    wanted = {slot: pool.get(role_of(slot)) if limited else None for slot in slots}
    if board.source is PickSource.ROSTER:  # a player whose pool is banned out must still pick
        wanted = {s: ids if set(ids or ()) - lineup.taken else None for s, ids in wanted.items()}
    unpooled = [role_of(slot) for slot in slots if limited and not wanted[slot]]
    if board.source is PickSource.POOL and any(wanted.values()):
        # One player's pool also says which roles they play.
        wanted, unpooled = {slot: ids for slot, ids in wanted.items() if ids}, []
    analysis = analyse(
        model,
        lineup,
        # With our own picks made, what is left to know is how the enemy may answer.
        wanted or dict.fromkeys(lineup.open_slots(side.other)),
        [side] if board.turn.banning else [],
        patch=board.patch,
        tier=board.judged_tier,
        today=today,
        specialists=board.source is PickSource.SPECIALISTS,
        off_role=board.source is PickSource.OFF_ROLE,
        likely=board.likely,
        pools={slot: pool.get(role_of(slot), []) for slot in lineup.open_slots(side)},
    )
    bans = analysis.shown_bans.get(side, [])
    live = board.client and board.client.live
    what_ifs = [
        offer
        for team in Side
        if live and (hovers := live.hovers(team))
        for offer in weigh(
            model,
            lineup,
            team,
            hovers,
            patch=board.patch,
            tier=board.judged_tier,
            likely=board.likely,
        )
    ]
    return BoardView(board, champions, analysis, analysis.shown, bans, unpooled, what_ifs)
