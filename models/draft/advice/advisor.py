"""Evaluates drafts, and suggests picks and bans."""

from collections.abc import Collection, Sequence
from functools import lru_cache

import numpy as np

from models.draft.advice.comfort import lost_to_bans
from models.draft.advice.makeup import Profiles
from models.draft.advice.merits import own_merits, pairings, relation
from models.draft.advice.picks import Ban, Evaluation, Evaluations, Likely, Suggestion
from models.draft.advice.position import Position
from models.draft.model.counts import PATCH, UNKNOWN
from models.draft.model.draft import LENGTHS, Draft
from models.draft.model.features import SIGNS
from models.draft.model.fitting import variances
from models.draft.model.predictor import lane_gaps, predictor_of
from models.league.champions import TWIN_OFFSET
from models.league.patch import Patch
from models.league.ranks import tier_code
from models.league.sides import ROLES, SLOTS, TEAM_SIZE, Side, opposite, role_of, slot_of, slots_of
from models.learning.model import Model
from models.learning.weights import Array, Weights, chance_of

_COMMON_PICK_RATE, _LIKELY_FAVOURITE = 0.01, 0.05
_FEWEST_GAMES_IN_ROLE = 100
# A pick is on-role if the champion often plays the role, or the role often has the champion.
_ON_ROLE_SHARE, _ON_ROLE_PICK_RATE, _RAREST_PICK_RATE = 0.15, 0.004, 0.0005
_LEAST_SURPRISE = 0.01  # however well scouted, a player may pick something else
_SPECIALIST_PICK_RATE = 0.015  # of the picks in a role


class Advisor:
    """Build one for each loaded model. Roles are indexes into ROLES."""

    def __init__(self, weights: Weights) -> None:
        self._predictor = predictor_of(weights)
        self._counts = self._predictor.counts
        self._ids: list[int] = self._counts.champions.tolist()
        win = self._predictor.features.win
        self._variances = win.tables(variances(weights.tables, win), power=2)
        rates = self._counts.pick_rates
        self._role_shares = rates / rates.sum(axis=0)
        plays_it = (self._role_shares >= _ON_ROLE_SHARE) & (rates >= _RAREST_PICK_RATE)
        self._on_role = plays_it | (rates >= _ON_ROLE_PICK_RATE)
        self._rare = self._counts.picks < _FEWEST_GAMES_IN_ROLE
        self._specialist = rates < _SPECIALIST_PICK_RATE
        self.profiles = Profiles(self._counts)
        self._known = frozenset(self._ids)
        # A refit may have learned other modes' twins, which nobody can pick.
        self._twins = [champion for champion in self._ids if champion >= TWIN_OFFSET]
        # A full answer asks about the same draft once for each open slot.
        self._position_of = lru_cache(maxsize=8)(self._new_position)

    def role_shares(self, champion: int) -> tuple[float, ...]:
        """How its games divide between the roles: evenly, for a champion newer than the data."""
        index = self._counts.index(np.array(champion))
        shares = np.ones(TEAM_SIZE) if index == UNKNOWN else self._role_shares[:, index]
        return tuple((shares / shares.sum()).tolist())

    def newer(self, draft: Draft) -> tuple[int, ...]:
        """Its champions that are newer than the data."""
        return tuple([c for c in draft.slots if c and c not in self._known])

    def judged_as(self, patch: Patch | None) -> Patch:
        """The known patch that stands for this one."""
        index = self._counts.patch_index(np.array(patch.ordinal if patch else 0))
        return Patch.from_ordinal(int(self._counts.patches[index]))

    def evaluate(self, draft: Draft, likely: Likely | None = None) -> Evaluation:
        predictor = self._predictor
        filled = _filled(draft)
        variants = [draft, *(draft.with_pick(slot, None) for slot in filled)]
        keys = self._keys(variants)
        picks = predictor.picks(keys, self._usual(draft, likely))
        log_odds = predictor.log_odds(keys, picks)
        blue, *without = predictor.chances(log_odds).tolist()
        variance = self._variance(keys[0]) + self._position(draft, likely).variance_to_come()
        low, high = predictor.chances(
            log_odds[0] + np.outer([-1, 1], variance**0.5 * predictor.stretch)
        )
        gold = predictor.gold(keys[:1], picks[:1])[0]
        scaling = predictor.late_gains[range(len(SLOTS)), keys[0, :PATCH]]
        return Evaluation(
            blue=blue,
            low=float(low),
            high=float(high),
            by_length=dict(zip(LENGTHS, chance_of(log_odds[0]).tolist(), strict=True)),
            unpicked=float(predictor.chances(self._baseline(draft).log_odds)),
            scaling=tuple(scaling.reshape(len(Side), -1).sum(axis=1).tolist()),
            gold15=dict(zip(ROLES, lane_gaps(gold).tolist(), strict=True)),
            gold15_each=dict(zip(SLOTS, gold.tolist(), strict=True)),
            impact={SLOTS[s]: SIGNS[s] * (blue - w) for s, w in zip(filled, without, strict=True)},
            newer=self.newer(draft),
            rare=tuple(s for s in filled if keys[0, s] and self._rare[role_of(s), keys[0, s]]),
        )

    def evaluate_many(self, drafts: Sequence[Draft]) -> Evaluations:
        """As `evaluate`, for the rows of a table. Bans are not read."""
        keys = self._keys(drafts)
        log_odds = self._predictor.log_odds(keys)
        gaps = lane_gaps(self._predictor.gold(keys))
        return Evaluations(self._predictor.chances(log_odds), chance_of(log_odds), gaps)

    def pair_edges(self, draft: Draft, evaluation: Evaluation) -> Array:
        """(slots, slots): what each two picks add to blue's chance by meeting."""
        pairs = self._position(draft, None).interactions(self._baseline(draft))
        midway = (evaluation.blue + evaluation.unpicked) / 2
        return pairs * midway * (1 - midway)

    def suggest(
        self,
        draft: Draft,
        side: Side,
        role: int,
        *,
        allowed: Collection[int] | None = None,
        off_role: bool = False,
        likely: Likely | None = None,
    ) -> list[Suggestion]:
        """Best first. A champion named in `allowed` is listed however rare it is in the role."""
        slot = slot_of(side, role)
        draft = draft.with_pick(slot, None)
        legal = ~self._mask({UNKNOWN, *self._twins, *draft.taken})
        if allowed is not None:
            legal &= self._mask(allowed)
        elif not off_role:
            legal &= self._on_role[role]
        position = self._position(draft, likely)
        chances = self._chances(side, position.after_pick(slot))
        best = np.flatnonzero(legal)[np.argsort(-chances[legal], kind="stable")]
        baseline = self._baseline(draft)
        gains, usual_gains = (self._pick_gains(each, slot) for each in (position, baseline))
        partners = pairings(position, baseline, slot, _filled(draft), gains >= 0)
        merits = own_merits(self._predictor, position, slot)
        remedies = self.profiles.remedies([draft.slots[each] for each in slots_of(side)])
        counters = self._counters(draft, position, slot, best, likely)
        return [
            Suggestion(
                champion=self._ids[i],
                chance=float(chances[i]),
                gain=float(gains[i]),
                reason=merits[i] if (other := partners[i]) is None else relation(slot, other),
                reason_champion=None if other is None else draft.slots[other],
                usual_gain=float(usual_gains[i]),
                mends=next((flaw for flaw, mends in remedies.items() if mends[i]), None),
                rare=bool(self._rare[role, i]),
                specialist=bool(self._specialist[role, i]),
                counter=counter,
                countered_chance=countered_chance,
            )
            for i, (counter, countered_chance) in zip(best.tolist(), counters, strict=True)
        ]

    def bans(self, draft: Draft, side: Side, likely: Likely | None = None) -> list[Ban]:
        """The bans that help `side`, best first. `likely` may hold its own pools too."""
        if not (slots := [slot for slot in slots_of(side.other) if draft.slots[slot] is None]):
            return []
        position = self._position(draft, likely)
        now = self._chances(side, position.log_odds)
        gains = self._chances(side, position.after_denial(slots)) - now
        picks = position.picks[slots]
        comfort = lost_to_bans(picks, self._favourites(likely)[slots])
        worth = gains + comfort
        helpful = np.flatnonzero((worth > 0) & ~self._mask({UNKNOWN, *self._twins, *draft.taken}))
        pick_chances, likeliest = 1 - np.prod(1 - picks, axis=0), picks.argmax(axis=0)
        known = sorted({*_filled(draft), *set(likely or ()).intersection(slots_of(side))})
        costs = [self._pick_gains(position, slot) for slot in slots]
        good = np.ones(len(self._ids), bool)
        partners = [pairings(position, self._baseline(draft), s, known, good) for s in slots]
        return [
            Ban(
                champion=self._ids[i],
                gain=float(gains[i]),
                comfort=float(comfort[i]),
                pick_chance=float(pick_chances[i]),
                role=role_of(slots[likeliest[i]]),
                cost=float(costs[likeliest[i]][i]),
                because_of=partners[likeliest[i]][i],
            )
            for i in helpful[np.argsort(-worth[helpful], kind="stable")].tolist()
        ]

    def _counters(
        self, draft: Draft, position: Position, slot: int, candidates: Array, likely: Likely | None
    ) -> list[tuple[int | None, float | None]]:
        """The worst of a scouted opponent's favourites, or else of the lane's common picks."""
        picks, favourites = position.picks[opposite(slot)], self._favourites(likely)[opposite(slot)]
        rivals = np.flatnonzero((picks >= _LIKELY_FAVOURITE) & (favourites > 0))
        rivals = rivals if len(rivals) else np.flatnonzero(picks >= _COMMON_PICK_RATE)
        if draft.slots[opposite(slot)] is not None or not len(rivals):
            return [(None, None)] * len(candidates)
        chances = self._chances(Side.of_slot(slot), position.against(slot, candidates, rivals))
        chances[candidates[:, None] == rivals] = np.inf
        worst = self._counts.champions[rivals[chances.argmin(axis=1)]]
        return [
            (rival, chance) if chance < np.inf else (None, None)
            for rival, chance in zip(worst.tolist(), chances.min(axis=1).tolist(), strict=True)
        ]

    def _pick_gains(self, position: Position, slot: int) -> Array:
        """What each champion in this slot adds to its side's chance."""
        side = Side.of_slot(slot)
        after, now = position.after_pick(slot), position.log_odds
        return self._chances(side, after) - self._chances(side, now)

    def _chances(self, side: Side, log_odds: Array) -> Array:
        return self._predictor.chances(log_odds if side is Side.BLUE else -log_odds)

    def _keys(self, drafts: Sequence[Draft]) -> Array:
        champions = np.array([[c or UNKNOWN for c in draft.slots] for draft in drafts], int)
        patches = np.array([draft.patch.ordinal if draft.patch else 0 for draft in drafts], int)
        tiers = np.array([tier_code(draft.tier) for draft in drafts], int)
        return self._counts.keys(champions.reshape(-1, len(SLOTS)), patches, tiers)

    def _mask(self, champions: Collection[int]) -> Array:
        mask = np.zeros(len(self._ids), bool)
        mask[self._counts.index(np.fromiter(champions, int))] = True
        return mask

    def _favourites(self, likely: Likely | None) -> Array:
        """(slots, champions): the scouted chances."""
        scouted = np.zeros((len(SLOTS), len(self._ids)))
        for slot, chances in (likely or {}).items():
            scouted[slot, self._counts.index(np.fromiter(chances, int))] = list(chances.values())
        scouted[:, UNKNOWN] = 0
        return scouted

    def _usual(self, draft: Draft, likely: Likely | None) -> Array:
        """(slots, champions): what each slot would hold if it were open, in proportion."""
        scouted = self._favourites(likely)
        surprise = np.maximum(1 - scouted.sum(axis=1, keepdims=True), _LEAST_SURPRISE)
        usual = scouted + surprise * self._predictor.usual_picks
        banned = self._mask({*self._twins, *draft.bans})
        banned[UNKNOWN] = False
        return usual * ~banned

    def _position(self, draft: Draft, likely: Likely | None) -> Position:
        return self._position_of(draft, self._usual(draft, likely).tobytes())

    def _baseline(self, draft: Draft) -> Position:
        return self._position(_unpicked(draft), None)

    def _new_position(self, draft: Draft, usual: bytes) -> Position:
        keys = self._keys([draft])
        picks = self._predictor.picks(keys, np.frombuffer(usual).reshape(len(SLOTS), -1))
        return Position(self._predictor, keys[0], picks[0])

    def _variance(self, keys: Array) -> float:
        """The variance of the log-odds that comes from having only so many games."""
        known = (keys != UNKNOWN) | (np.arange(len(keys)) >= PATCH)
        return sum(
            float(self._variances[table][layer, keys[row], keys[column]])
            for table, layer, row, column, _ in self._predictor.features.win.outputs[0]
            if known[row] and known[column]
        )


def _filled(draft: Draft) -> list[int]:
    return [slot for slot, champion in enumerate(draft.slots) if champion is not None]


def _unpicked(draft: Draft) -> Draft:
    return Draft(patch=draft.patch, tier=draft.tier)


def model_name(pro: bool) -> str:
    return "pro" if pro else "draft"


@lru_cache(maxsize=2)  # the solo model and the pro model
def advisor_of(model: Model) -> Advisor:
    return Advisor(model.weights)
