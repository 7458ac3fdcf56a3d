"""Champion select at one instant. It holds nothing about a player, so it may be sent as JSON."""

from collections.abc import Set
from enum import StrEnum
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from models.draft.lineup import MOST_BANS, Lineup, RoleShares
from models.draft.turns import Order, Phase, Turn
from models.league.sides import PLAYERS, TEAM_SIZE, Side

# Decoding checks these, for a state that comes from another computer.
_Champion = Annotated[int, Meta(gt=0, lt=2**31)]
_Role = Annotated[int, Meta(ge=0, lt=TEAM_SIZE)]

_OVER = Turn(Order.RANKED, Phase.COMPLETE)


class Stage(StrEnum):
    DRAFTING = "drafting"  # trades included
    STARTING = "starting"
    OTHER_MODE = "other_mode"  # not a draft on Summoner's Rift, so nothing more is read


class Seat(Struct, frozen=True, omit_defaults=True):
    side: Side
    champion: _Champion | None = None  # locked in, or got by a trade
    hover: _Champion | None = None
    role: _Role | None = None  # as the client assigned it, which it tells of our side only
    is_you: bool = False


class ChampionSelect(Struct, frozen=True, omit_defaults=True):
    stage: Stage
    seats: Annotated[tuple[Seat, ...], Meta(max_length=PLAYERS)] = ()  # in the client's order
    bans: Annotated[tuple[_Champion, ...], Meta(max_length=MOST_BANS)] = ()
    first: Side = Side.BLUE  # to pick
    turn: Turn = _OVER
    ours: Side | None = None  # None for a spectator
    custom: bool = False

    @property
    def you(self) -> Seat | None:
        return next((seat for seat in self.seats if seat.is_you), None)

    @property
    def hovers(self) -> dict[Side, dict[int, int | None]]:
        """Each side's hovered champions, with their seats' roles."""
        return {
            side: {seat.hover: seat.role for seat in self.seats if seat.side is side and seat.hover}
            for side in Side
        }

    def lineup(self, shares: RoleShares) -> Lineup:
        """Places the champions that are locked in, in their seats' roles or else the likeliest."""
        lineup = Lineup(bans=self.bans, first=self.first)
        for side in Side:
            team: dict[int, int | None] = {}
            for seat in [seat for seat in self.seats if seat.side is side][:TEAM_SIZE]:
                if seat.champion:
                    team[seat.champion] = None if seat.role in team.values() else seat.role
            # Teams in a custom game trade until they sit from top to support, which `placing`
            # looks for in a whole list. Other seats are in the order of picking.
            for newcomers in [team] if self.custom else ({c: r} for c, r in team.items()):
                lineup = lineup.placing(side, newcomers, shares)
        return lineup

    def among(self, champions: Set[int]) -> Self:
        """Keeps only those champions, each in one place, and only a turn that a draft can have."""
        free = set(champions)

        def take(champion: int | None) -> int | None:
            if champion not in free:
                return None
            free.remove(champion)
            return champion

        seats = [replace(seat, champion=take(seat.champion)) for seat in self.seats]
        bans = tuple(filter(None, map(take, self.bans)))
        seats = [replace(seat, hover=seat.hover if seat.hover in free else None) for seat in seats]
        number = self.turn.number if 0 < self.turn.number <= PLAYERS - self.turn.double else 0
        return replace(self, seats=tuple(seats), bans=bans, turn=self.turn._replace(number=number))

    def continues(self, earlier: "ChampionSelect") -> bool:
        """Says whether this can be the same draft, in which no pick or ban is ever taken back."""
        now, then = (sum(bool(seat.champion) for seat in each.seats) for each in (self, earlier))
        return now >= then and set(self.bans) >= set(earlier.bans)
