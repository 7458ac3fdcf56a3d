"""Which of a lineup's roles are only guesses."""

from collections.abc import Iterator
from itertools import permutations

import numpy as np

from models.draft.lineup import Lineup, RoleShares
from models.league.sides import TEAM_SIZE, Side, role_of, slots_of

_SURE = 0.8


def guessed_slots(lineup: Lineup, shares: RoleShares) -> Iterator[int]:
    """Yields the picks whose role was not given, and is in doubt even beside their teammates."""
    for side in Side:
        team = {s: c for s in slots_of(side) if (c := lineup.slots[s]) and s not in lineup.named}
        free = [role_of(slot) for slot in slots_of(side) if slot not in lineup.named]
        if not team:
            continue
        ways = np.array(list(permutations(free, len(team))))
        fits = np.array([shares(champion) for champion in team.values()]).reshape(-1, TEAM_SIZE)
        odds = fits[np.arange(len(team)), ways].prod(axis=1)
        for slot, roles in zip(team, ways.T, strict=True):
            if odds[roles == role_of(slot)].sum() < _SURE * odds.sum():
                yield slot
