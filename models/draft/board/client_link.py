"""A board's link to a player's League client. It is stored with the board."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from models.draft.champion_select import ChampionSelect
from models.draft.turns import Phase, Turn


class LinkState(StrEnum):
    """The values are stored, and sent between computers, so they never change."""

    UNUSED = "unused"  # the line has yet to be run
    NO_CLIENT = "no_client"
    WAITING = "waiting"
    DRAFTING = "drafting"
    OTHER_MODE = "other_mode"
    UNREADABLE = "unreadable"
    DODGED = "dodged"
    PLAYING = "playing"
    DROPPED = "dropped"  # `follow` has stopped or fallen silent, and may come back
    # After these, the line is dead.
    REVOKED = "revoked"
    EXPIRED = "expired"
    MISUSED = "misused"
    BOT_STOPPED = "bot_stopped"

    @property
    def is_over(self) -> bool:
        return self in (self.REVOKED, self.EXPIRED, self.MISUSED, self.BOT_STOPPED)


class Grant(NamedTuple):
    """A line that was given out, less its token."""

    webhook_id: int
    message_id: int
    board_id: int
    channel_id: int  # the board's


class ClientLink(Struct, frozen=True, omit_defaults=True):
    member_id: int | None  # who holds the line, until it is dead
    state: LinkState = LinkState.UNUSED
    seen: ChampionSelect | None = None  # the client's last word on the draft under way

    @property
    def live(self) -> ChampionSelect | None:
        return self.seen if self.state is LinkState.DRAFTING else None

    @property
    def turn(self) -> Turn | None:
        """The client's own, if it tells one. It knows of passed bans and hidden picks."""
        if self.live is None:
            return None
        turn = self.live.turn
        told = turn.number and (turn.side is not None or turn.phase is Phase.BANS)
        return turn if told else None
