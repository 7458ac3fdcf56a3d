"""Made-up drafts from a world whose champion strengths, matchups and synergies are known."""

import numpy as np
from scipy import special

from models.league.champions import shipped_champions
from models.league.patch import Patch
from models.learning.sample import Sample

PATCH = Patch(16, 4)


class DraftWorld:
    """Each role has its own champions: pools[role, n] is an id. Truths go by role and n."""

    def __init__(self, pool_size: int, seed: int = 0, pair_sd: float = 0.2) -> None:
        self._rng = rng = np.random.default_rng(seed)
        ids = [champion.id for champion in shipped_champions()]
        self.pools = np.array(ids[: 5 * pool_size]).reshape(5, pool_size)
        self.strength = rng.normal(0, 0.1, self.pools.shape)
        self.scaling = rng.normal(0, 0.2, self.pools.shape)
        self.gold = rng.normal(0, 300, self.pools.shape)
        lanes = rng.normal(0, pair_sd / 2**0.5, (5, pool_size, pool_size))
        self.matchup = interactions(lanes - lanes.mT)
        self.synergy = interactions(rng.normal(0, pair_sd, (pool_size, pool_size)))  # bot lane

    def sample(self, games: int, patch: Patch = PATCH) -> Sample:
        rng, size, roles = self._rng, self.pools.shape[1], np.arange(5)
        blue = rng.integers(size, size=(games, 5), dtype=np.int16)
        red = (blue + rng.integers(1, size, size=(games, 5), dtype=np.int16)) % size
        lateness = rng.uniform(-1, 1, games)
        log_odds = self.matchup[roles, blue, red].sum(axis=1)
        champions, gold = np.zeros((2, games, 10), np.uint16)
        for team, sign, slots in ((blue, 1, slice(5)), (red, -1, slice(5, 10))):
            log_odds += sign * self.strength[roles, team].sum(axis=1)
            log_odds += sign * self.scaling[roles, team].sum(axis=1) * lateness
            log_odds += sign * self.synergy[team[:, 3], team[:, 4]]
            champions[:, slots] = self.pools[roles, team]
            gold[:, slots] = rng.normal(5500 + self.gold[roles, team], 500)
        columns = {
            "champions": champions,
            "tier": rng.integers(11, size=games, dtype=np.int32),
            "duration_s": (1800 + 600 * lateness).astype(np.int32),
            "gold15": gold,
            "measures": np.full(games, None),
        }
        keys = rng.integers(2**32, size=games, dtype=np.uint32)
        won = rng.random(games) < special.expit(log_odds)
        return Sample(keys, np.full(games, patch.ordinal, np.int32), won, columns)


def interactions(table):
    """What is left of a table of pairs once each member's own average is taken out."""
    table = table - table.mean(axis=-1, keepdims=True)
    return table - table.mean(axis=-2, keepdims=True)
