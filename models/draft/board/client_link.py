"""A board's link to a player's League client, and how its picks meet those that were typed."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from models.draft.champion_select import ChampionSelect
from models.draft.lineup import MOST_BANS, Lineup, RoleShares
from models.draft.turns import Phase, Turn
from models.league.sides import Side, role_of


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


def corrected(new: Lineup, old: Lineup, typed: Lineup, shares: RoleShares) -> Lineup:
    """Makes to the client's `new` lineup the corrections that turned its `old` one into `typed`.

    A typed pick gives way when the client puts its champion elsewhere, or fills its side.
    """
    kept = {*typed.picks, *typed.bans}
    lineup = new.dropping((old.taken - kept) | (set(old.bans) & set(typed.picks)))
    for slot, champion in enumerate(typed.slots):
        if champion is None:
            continue
        side, role = Side.of_slot(slot), role_of(slot) if slot in typed.named else None
        as_given = old.slots[slot] == champion and slot in old.named
        if _holder(old, champion) is side and (role is None or as_given):
            continue
        if champion in new.taken - old.taken and _holder(new, champion) is not side:
            continue
        if (without := lineup.dropping({champion})).open_slots(side):
            lineup = without.placing(side, {champion: role}, shares)
    banned = [ban for ban in typed.bans if ban not in old.bans]
    lineup = lineup.dropping(set(banned) & set(old.picks))
    taken = lineup.taken
    return replace(
        lineup,
        bans=(*lineup.bans, *(ban for ban in banned if ban not in taken))[:MOST_BANS],
        fearless=tuple(played for played in typed.fearless if played not in {*taken, *banned}),
        first=new.first if typed.first in (old.first, None) else typed.first,
    )


def _holder(lineup: Lineup, champion: int) -> Side | None:
    return Side.of_slot(lineup.slots.index(champion)) if champion in lineup.slots else None
