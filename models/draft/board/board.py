"""A board: one draft in a channel, with what it is to advise on. It is stored as JSON."""

from enum import StrEnum
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from models.draft.board.client_link import ClientLink
from models.draft.draft import Draft
from models.draft.lineup import Lineup
from models.draft.turns import Order, Turn, likely_order, turn_of
from models.errors import ExplainedError
from models.league.patch import Patch
from models.league.sides import Side, slot_of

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
        organised = self.pro or bool(self.scouted) or self.has_team
        return turn_of(self.lineup, self.order or likely_order(self.lineup, organised))

    @property
    def has_team(self) -> bool:
        """Whether it drafts for a named team or the server's roster."""
        return bool(self.team) or self.source is PickSource.ROSTER

    @property
    def is_following(self) -> bool:
        return self.client is not None and not self.client.state.is_over

    @property
    def draft(self) -> Draft:
        """The lineup as the model judges it. The pro model knows no ranks."""
        likely = {slot_of(self.side.other, role): picks for role, picks in self.scouted.items()}
        return Draft.of(self.lineup, self.patch, None if self.pro else self.tier).expecting(likely)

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
