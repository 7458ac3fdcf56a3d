"""One draft, and how its log-odds would move with any one change."""

import numpy as np

from models.draft.model.keys import PATCH, SIGNS
from models.draft.model.predictor import DraftPredictor
from models.league.sides import SLOTS, Side, opposite, role_of
from models.learning.weights import Array


class Position:
    """The log-odds are linear in each slot's picks, so one pass gives every champion's effect.

    All log-odds count for blue.
    """

    def __init__(self, predictor: DraftPredictor, keys: Array, picks: Array) -> None:
        self._predictor = predictor
        self.keys = keys
        self.picks = picks  # (slots, champions)
        self.log_odds = predictor.log_odds(keys[None], picks[None])[0]
        slots, size = picks.shape
        alone = np.zeros((slots, size))
        # beside[a, b, c]: champion c in slot a, with what is or may be in slot b
        beside = np.zeros((slots, slots, size))
        self._twice = np.zeros((slots, slots, size))  # champion c in both slots
        odds = picks.astype(np.float32)
        for name, layer, row, column, sign in predictor.features.win.outputs[0]:
            table = predictor.win_tables[name][layer]
            if row < PATCH:
                beside[row, column] += sign * (table @ odds[column])
                beside[column, row] += sign * (odds[row] @ table)
                self._twice[row, column] += sign * table.diagonal()
            elif column < PATCH:
                alone[column] += sign * table[keys[row]]
        both = np.vecdot(beside, picks[:, None])
        self._twice += self._twice.swapaxes(0, 1)
        # From here on, each is measured from what the slot is now expected to hold.
        self._twice += both[..., None] - beside - beside.swapaxes(0, 1)
        self.alone = alone - np.vecdot(alone, picks)[:, None]
        self.beside = beside - both[..., None]
        self._both = both
        scaling = predictor.scaling - picks[:, None] @ predictor.scaling
        # (slots, champions, lengths): the effect of that champion in that slot
        self.effects = self._stretched(self.alone + self.beside.sum(axis=1)) + scaling

    def after_pick(self, slot: int) -> Array:
        """(champions, lengths), with each in this slot and so in no other."""
        moves = self._leaving(np.arange(len(SLOTS)))
        moves[slot] = 1
        return self._after(moves)

    def pick_gains(self, slot: int) -> Array:
        """(champions,): what each in this slot adds to the chance of its own side."""
        side, chances = Side.of_slot(slot), self._predictor.chances
        return chances(self.after_pick(slot), side) - chances(self.log_odds, side)

    def after_denial(self, slots: list[int]) -> Array:
        """(champions, lengths), with each kept out of these slots."""
        return self._after(self._leaving(np.array(slots, int)))

    def against(self, slot: int, champions: Array, opponents: Array) -> Array:
        """(champions, opponents, lengths), with each pair in this lane.

        The opponent is still counted as available to the other open slots.
        """
        other = opposite(slot)
        moves = self._leaving(np.arange(len(SLOTS)))
        moves[slot], moves[other] = 1, 0
        picked = self._after(moves)[champions, None]
        tables = self._predictor.win_tables
        pairs = np.ix_(champions, opponents)
        matchup = SIGNS[slot] * (tables["lane"][role_of(slot)][pairs] + tables["enemy"][0][pairs])
        expected = self.beside[slot, other, champions, None] + self.beside[other, slot, opponents]
        surprise = matchup - expected - self._both[slot, other]
        return picked + self.effects[other, opponents] + self._stretched(surprise)

    def interactions(self, unpicked: "Position") -> Array:
        """(slots, slots): what two slots add together, beyond what each adds to the usual picks."""
        ours = np.vecdot(self.beside, unpicked.picks[:, None])
        return -ours - np.vecdot(unpicked.beside, self.picks[:, None])

    def variance_to_come(self) -> float:
        """Of the log-odds, over the picks still to be made."""
        return float(np.sum(self.picks * (self.alone + self.beside.sum(axis=1)) ** 2))

    def _leaving(self, slots: Array) -> Array:
        """The moves that take each champion's chance in these slots to zero."""
        moves = np.zeros_like(self.picks)
        picks = self.picks[slots]
        moves[slots] = np.divide(picks, picks - 1, out=np.zeros_like(picks), where=picks < 1)
        return moves

    def _after(self, moves: Array) -> Array:
        """For each champion c, slot s goes moves[s, c] of the way from its picks to c."""
        pairs = np.einsum("ac,bc,abc->c", moves, moves, self._twice) / 2
        return self.log_odds + np.einsum("sc,scl->cl", moves, self.effects) + self._stretched(pairs)

    def _stretched(self, log_odds: Array) -> Array:
        return log_odds[..., None] * self._predictor.stretch
