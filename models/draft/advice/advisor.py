"""A loaded model, with the tables that all the advice reads. Roles are indexes into ROLES."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from models.draft.advice.makeup import Profiles
from models.draft.advice.position import Position
from models.draft.draft import Draft
from models.draft.model.form import variances
from models.draft.model.keys import PATCH, UNKNOWN
from models.draft.model.predictor import lane_gaps, predictor_of
from models.league.champions import TWIN_OFFSET
from models.league.patch import Patch
from models.league.ranks import tier_code
from models.league.sides import SLOTS, TEAM_SIZE
from models.learning.model import Model
from models.learning.weights import Array, Weights, chance_of

_FEWEST_GAMES_IN_ROLE = 100
# A pick is on-role if the champion often plays the role, or the role often has the champion.
_ON_ROLE_SHARE, _ON_ROLE_PICK_RATE, _RAREST_PICK_RATE = 0.15, 0.004, 0.0005
_LEAST_SURPRISE = 0.01  # however well scouted, a player may pick something else
_SPECIALIST_PICK_RATE = 0.015  # of the picks in a role


class Evaluations(NamedTuple):
    """A line for each of many drafts."""

    blue: Array
    by_length: Array  # (drafts, LENGTHS)
    gold15: Array  # (drafts, ROLES), blue minus red


class Advisor:
    """An array of champions is in the order of `ids`."""

    def __init__(self, weights: Weights) -> None:
        self.predictor = predictor_of(weights)
        self.counts = self.predictor.counts
        self.ids: list[int] = self.counts.champions.tolist()
        self.profiles = Profiles(self.counts)
        rates = self.counts.pick_rates
        self._role_shares = rates / rates.sum(axis=0)
        plays_it = (self._role_shares >= _ON_ROLE_SHARE) & (rates >= _RAREST_PICK_RATE)
        # Three masks, each (roles, champions).
        self.on_role = plays_it | (rates >= _ON_ROLE_PICK_RATE)
        self.rare = self.counts.picks < _FEWEST_GAMES_IN_ROLE
        self.specialist = rates < _SPECIALIST_PICK_RATE
        win = self.predictor.features.win
        self._variances = win.tables(variances(weights.tables, win), power=2)
        self._known = frozenset(self.ids)
        # A refit may have learned other modes' twins, which nobody can pick.
        self._twins = [champion for champion in self.ids if champion >= TWIN_OFFSET]
        # A full answer asks about the same draft once for each open slot.
        self.position = lru_cache(maxsize=8)(self._position)

    def role_shares(self, champion: int) -> tuple[float, ...]:
        """How its games divide between the roles: evenly, for a champion newer than the data."""
        index = self.counts.index(np.array(champion))
        shares = np.ones(TEAM_SIZE) if index == UNKNOWN else self._role_shares[:, index]
        return tuple((shares / shares.sum()).tolist())

    def newer(self, draft: Draft) -> tuple[int, ...]:
        """Its champions that are newer than the data."""
        return tuple([c for c in draft.slots if c and c not in self._known])

    def judged_as(self, patch: Patch | None) -> Patch:
        """The known patch that stands for this one."""
        index = self.counts.patch_index(np.array(patch.ordinal if patch else 0))
        return Patch.from_ordinal(int(self.counts.patches[index]))

    def evaluate_many(self, drafts: Sequence[Draft]) -> Evaluations:
        """Evaluates the rows of a table. Bans and favourites are not read."""
        keys = self.keys(drafts)
        log_odds = self.predictor.log_odds(keys)
        gaps = lane_gaps(self.predictor.gold(keys))
        return Evaluations(self.predictor.chances(log_odds), chance_of(log_odds), gaps)

    def keys(self, drafts: Sequence[Draft]) -> Array:
        champions = np.array([[c or UNKNOWN for c in draft.slots] for draft in drafts], int)
        patches = np.array([draft.patch.ordinal if draft.patch else 0 for draft in drafts], int)
        tiers = np.array([tier_code(draft.tier) for draft in drafts], int)
        return self.counts.keys(champions.reshape(-1, len(SLOTS)), patches, tiers)

    def mask(self, champions: Collection[int]) -> Array:
        mask = np.zeros(len(self.ids), bool)
        mask[self.counts.index(np.fromiter(champions, int))] = True
        return mask

    def free(self, draft: Draft) -> Array:
        """Masks the champions that can still be picked or banned."""
        return ~self.mask({UNKNOWN, *self._twins, *draft.taken})

    def favourites(self, draft: Draft) -> Array:
        """(slots, champions): the chances of the draft's favourites."""
        chances = np.zeros((len(SLOTS), len(self.ids)))
        for slot, champion, chance in draft.favourites:
            chances[slot, self.counts.index(np.array(champion))] = chance
        chances[:, UNKNOWN] = 0
        return chances

    def usual(self, draft: Draft) -> Array:
        """(slots, champions): what each slot would hold if it were open, in proportion."""
        favourites = self.favourites(draft)
        surprise = np.maximum(1 - favourites.sum(axis=1, keepdims=True), _LEAST_SURPRISE)
        banned = self.mask({*self._twins, *draft.bans, *draft.fearless})
        banned[UNKNOWN] = False
        return (favourites + surprise * self.predictor.usual_picks) * ~banned

    def unpicked(self, draft: Draft) -> Position:
        """The position on the draft's patch and rank, with no pick, ban or scouting."""
        return self.position(Draft(patch=draft.patch, tier=draft.tier))

    def variance(self, keys: Array) -> float:
        """The variance of a draft's log-odds that comes from having only so many games."""
        known = (keys != UNKNOWN) | (np.arange(len(keys)) >= PATCH)
        return sum(
            float(self._variances[table][layer, keys[row], keys[column]])
            for table, layer, row, column, _ in self.predictor.features.win.outputs[0]
            if known[row] and known[column]
        )

    def _position(self, draft: Draft) -> Position:
        keys = self.keys([draft])
        return Position(self.predictor, keys[0], self.predictor.picks(keys, self.usual(draft))[0])


def model_name(pro: bool) -> str:
    return "pro" if pro else "draft"


@lru_cache(maxsize=2)  # the solo model and the pro model
def advisor_of(model: Model) -> Advisor:
    return Advisor(model.weights)
