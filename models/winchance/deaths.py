"""Who is dead, and who still holds a buff. Riot sends no event for a respawn or an expiry."""

import numpy as np

from models.league.sides import PLAYERS, TEAM_SIZE
from models.learning.weights import Array
from models.records.timeline import Kind
from models.winchance.rules import Rules


class Deaths:
    def __init__(self, events: Array, rules: Rules) -> None:
        kills, level_ups = (events[events["kind"] == kind] for kind in (Kind.KILL, Kind.LEVEL_UP))
        self.victim, self.died, self.killer_side = kills["target"], kills["ms"], kills["side"]
        theirs = level_ups["actor"] == self.victim[:, None]
        levels = 1 + (theirs & (level_ups["ms"] <= self.died[:, None])).sum(axis=1)
        self.back = self.died + rules.death_ms(levels, self.died)

    def waiting_ms(self, ms: Array) -> Array:
        """(times, deaths): how much of each death is still to be sat out."""
        return np.maximum(self.back - ms[:, None], 0) * (self.died <= ms[:, None])

    def holders(self, side: int, given_ms: int, lasting_ms: int, ms: Array) -> Array:
        """How many hold a buff at each time. It goes to the living, and is lost on death."""
        until = np.full(PLAYERS, given_ms + lasting_ms)
        later = self.back > given_ms
        np.minimum.at(until, self.victim[later], self.died[later])
        return (ms[:, None] < until.reshape(2, TEAM_SIZE)[side]).sum(axis=1) * (ms >= given_ms)
