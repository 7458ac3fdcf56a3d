"""The game's rules by version. A version newer than any here follows the newest."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from models.league.modes import ARAM
from models.league.patch import UNKNOWN_PATCH, Patch
from models.learning.weights import Array
from models.records.game import Game
from models.records.timeline import Kind

BARON_BUFF_MS = 180_000
ELDER_BUFF_MS = 150_000
INHIBITOR_RETURN_MS = 300_000
DRAKES_FOR_SOUL = 4
ASSISTED_BOUNTY = 1.5  # helpers share half as much again

_XP = {Kind.BARON: 3400, Kind.ELDER: 2400, Kind.ATAKHAN: 2900}
_FROM_LEVEL_TEN = tuple(32.5 + 2.5 * step for step in range(9))


def kill_xp(ms: Array) -> Array:
    return np.interp(ms, (0, 1_800_000), (130, 940))


@dataclass(frozen=True)
class Rules:
    """Gold and experience are a whole team's, as measured between frames of real games."""

    death_seconds: tuple[float, ...]  # by level, from 1
    tower_gold: tuple[int, ...]  # by tier, plates aside
    gold: dict[Kind, int]
    first_minute: dict[Kind, float]  # when each monster of this version first spawns
    nexus_turret_return_ms: int = 2**30
    inhibitor_return_ms: int = INHIBITOR_RETURN_MS
    deaths_lengthen: bool = True  # with the clock, besides the level
    assisted_bounty: float = ASSISTED_BOUNTY
    most_grubs: int = 6
    most_heralds: int = 2

    @cached_property
    def rewards(self) -> Array:
        """(Kind, 2): the fixed gold and experience for each kind of event."""
        return np.array([(self.gold.get(kind, 0), _XP.get(kind, 0)) for kind in Kind], float)

    def death_ms(self, levels: Array, ms: Array) -> Array:
        half_minutes = np.ceil(ms / 30_000)
        increase = np.interp(half_minutes, (30, 60, 90, 109.5), (0, 0.1275, 0.2175, 0.5))
        base = np.take(self.death_seconds, levels - 1, mode="clip")
        return (1000 * base * (1 + increase * self.deaths_lengthen)).astype(int)


_13 = Rules(
    death_seconds=(6, 6, 8, 8, 10, 12, 16, 21, 26, *_FROM_LEVEL_TEN),
    tower_gold=(525, 675, 350, 275),
    gold={
        Kind.PLATE: 175,
        Kind.BARON: 1500,
        Kind.ELDER: 1250,
        Kind.HERALD: 200,
        Kind.INHIBITOR: 50,
    },
    first_minute={Kind.DRAKE: 5, Kind.HERALD: 8, Kind.BARON: 20},
)
_14 = replace(
    _13,
    tower_gold=(525, 675, 475, 275),
    gold=_13.gold | {Kind.PLATE: 125, Kind.HERALD: 125, Kind.GRUB: 25},
    first_minute=_13.first_minute | {Kind.GRUB: 5, Kind.HERALD: 14},
    most_heralds=1,
)
_14_16 = replace(_14, death_seconds=(10, 10, 12, 12, 14, 16, 20, 25, 28, *_FROM_LEVEL_TEN))
_15 = replace(
    _14_16,
    gold=_14.gold | {Kind.ATAKHAN: 200},
    first_minute={Kind.DRAKE: 5, Kind.GRUB: 6, Kind.HERALD: 16, Kind.ATAKHAN: 20, Kind.BARON: 25},
    nexus_turret_return_ms=180_000,
)
_15_9 = replace(_15, first_minute=_15.first_minute | {Kind.GRUB: 8, Kind.HERALD: 15}, most_grubs=3)
_16 = replace(
    _15_9,
    tower_gold=(250, 150, 150, 275),
    gold={Kind.PLATE: 110, Kind.BARON: 750, Kind.ELDER: 750, Kind.INHIBITOR: 50},
    first_minute={Kind.DRAKE: 5, Kind.GRUB: 8, Kind.HERALD: 15, Kind.BARON: 20},
)

ARAM_RULES = Rules(
    death_seconds=tuple(4 + 2 * level for level in range(1, 19)),
    tower_gold=(900, 900, 900, 900),
    gold={Kind.INHIBITOR: 50},
    first_minute={},
    inhibitor_return_ms=250_000,
    deaths_lengthen=False,
    assisted_bounty=2,
)

_SINCE = {(16, 1): _16, (15, 9): _15_9, (15, 1): _15, (14, 16): _14_16, (14, 1): _14, (0, 0): _13}


def rules_for(patch: Patch) -> Rules:
    return next(
        rules for since, rules in _SINCE.items() if patch >= since or patch == UNKNOWN_PATCH
    )


def rules_of(game: Game) -> Rules:
    return ARAM_RULES if game.played_in is ARAM else rules_for(game.patch)
