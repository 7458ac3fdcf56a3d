"""What each champion would be worth as the next pick. Nothing is committed."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from models.draft.advice.advisor import Advisor
from models.draft.advice.comfort import Comfort
from models.draft.advice.evaluation import evaluate
from models.draft.advice.makeup import Weakness
from models.draft.advice.merits import Merit, own_merits, pairings, relation
from models.draft.draft import Draft
from models.league.sides import Side, opposite, role_of
from models.learning.weights import Array

Candidates = Mapping[int, int | None]  # champion → its role, if one was given

_COMMON_PICK_RATE, _LIKELY_FAVOURITE = 0.01, 0.05


class Offer(NamedTuple):
    """A champion for a slot. Chances are those of the side that picks."""

    slot: int
    champion: int
    chance: float
    gain: float  # over the average pick
    reason: Merit  # for the gain, or for the loss
    reason_champion: int | None = None
    usual_gain: float = 0  # the gain that it has before any pick
    mends: Weakness | None = None
    rare: bool = False  # it has almost no games in the role
    specialist: bool = False  # so few pick it in the role that its record is its specialists'
    comfort: Comfort = Comfort.NONE
    counter: int | None = None  # its worst likely lane opponent, while that slot is open
    countered_chance: float | None = None

    @property
    def side(self) -> Side:
        return Side.of_slot(self.slot)

    @property
    def role(self) -> int:
        return role_of(self.slot)


def best_first(offer: Offer) -> float:
    return -offer.chance - offer.comfort.value


def suggest(
    advisor: Advisor,
    draft: Draft,
    slot: int,
    allowed: Collection[int] | None = None,
    *,
    off_role: bool = False,
) -> list[Offer]:
    """Ranks the picks for a slot. A champion in `allowed` is listed however rare it is there."""
    draft, side, role = draft.with_slot(slot, None), Side.of_slot(slot), role_of(slot)
    legal = advisor.free(draft)
    if allowed is not None:
        legal &= advisor.mask(allowed)
    elif not off_role:
        legal &= advisor.on_role[role]
    position, unpicked = advisor.position(draft), advisor.unpicked(draft)
    chances = advisor.predictor.chances(position.after_pick(slot), side)
    best = np.flatnonzero(legal)[np.argsort(-chances[legal], kind="stable")]
    gains, usual_gains = position.pick_gains(slot), unpicked.pick_gains(slot)
    partners = pairings(position, unpicked, slot, draft.filled, gains >= 0)
    merits = own_merits(advisor.predictor, position, slot)
    remedies = advisor.profiles.remedies(draft.team(side))
    counters = _counters(advisor, draft, slot, best)
    return [
        Offer(
            slot=slot,
            champion=advisor.ids[i],
            chance=float(chances[i]),
            gain=float(gains[i]),
            reason=merits[i] if (other := partners[i]) is None else relation(slot, other),
            reason_champion=None if other is None else draft.slots[other],
            usual_gain=float(usual_gains[i]),
            mends=next((flaw for flaw, mends in remedies.items() if mends[i]), None),
            rare=bool(advisor.rare[role, i]),
            specialist=bool(advisor.specialist[role, i]),
            counter=counter,
            countered_chance=countered_chance,
        )
        for i, (counter, countered_chance) in zip(best.tolist(), counters, strict=True)
    ]


def weigh(advisor: Advisor, draft: Draft, side: Side, candidates: Candidates) -> list[Offer]:
    """Ranks champions by the chance that picking each would give `side`.

    A champion lands where a real pick would, which may move an earlier one. Those that are taken
    are left out, as are all of them if the side is full.
    """
    if not draft.open_slots(side):
        return []
    taken = draft.taken
    # Most candidates leave the other picks where they are, so a few positions answer for all.
    groups: dict[tuple[Draft, int], list[int]] = defaultdict(list)
    for champion, role in candidates.items():
        if champion not in taken:
            slots = draft.placing(side, {champion: role}, advisor.role_shares).slots
            slot = slots.index(champion)
            groups[replace(draft, slots=slots).with_slot(slot, None), slot].append(champion)
    offers = []
    for (before, slot), group in groups.items():
        offers += (known := suggest(advisor, before, slot, group))
        for newer in set(group).difference(offer.champion for offer in known):
            average = side.chance(evaluate(advisor, before).blue)
            offers.append(Offer(slot, newer, average, 0, Merit.NEWER))
    return sorted(offers, key=best_first)


def _counters(
    advisor: Advisor, draft: Draft, slot: int, candidates: Array
) -> list[tuple[int | None, float | None]]:
    """Finds the worst of a scouted opponent's favourites, or else of the lane's common picks."""
    position, facing = advisor.position(draft), opposite(slot)
    picks, favourites = position.picks[facing], advisor.favourites(draft)[facing]
    rivals = np.flatnonzero((picks >= _LIKELY_FAVOURITE) & (favourites > 0))
    rivals = rivals if len(rivals) else np.flatnonzero(picks >= _COMMON_PICK_RATE)
    if draft.slots[facing] is not None or not len(rivals):
        return [(None, None)] * len(candidates)
    log_odds = position.against(slot, candidates, rivals)
    chances = advisor.predictor.chances(log_odds, Side.of_slot(slot))
    chances[candidates[:, None] == rivals] = np.inf
    worst = advisor.counts.champions[rivals[chances.argmin(axis=1)]]
    return [
        (rival, chance) if chance < np.inf else (None, None)
        for rival, chance in zip(worst.tolist(), chances.min(axis=1).tolist(), strict=True)
    ]
