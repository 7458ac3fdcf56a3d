"""Why a champion is suggested."""

import numpy as np

from models.draft.advice import Merit
from models.draft.draft import Draft
from models.draft.features import DUOS, SIGNS
from models.draft.position import Position
from models.league.sides import Side, opposite, role_of
from models.learning.weights import Array


def reasons_for(
    draft: Draft, position: Position, unpicked: Position, slot: int, candidates: Array
) -> list[tuple[Merit, int | None]]:
    """What sets each candidate furthest above the average pick, and whom that concerns.

    An earlier pick is credited only with what it adds over the usual champion in its slot, which
    `unpicked` holds. The rest is the candidate's own strength. Where the earlier picks outweigh
    that, alone or together, the one that adds most is named.
    """
    filled = [other for other, champion in enumerate(draft.slots) if champion is not None]
    if not filled:
        return [(Merit.STRENGTH, None)] * len(candidates)
    pairs = SIGNS[slot] * (position.beside[slot, filled] - unpicked.beside[slot, filled])
    whole = SIGNS[slot] * (position.alone[slot] + position.beside[slot].sum(axis=0))
    together, most = pairs.sum(axis=0), pairs.max(axis=0)
    named = np.maximum(together, most) > np.maximum(whole - together, 0)
    reasons = [(_relation(slot, other), draft.slots[other]) for other in filled]
    reasons.append((Merit.STRENGTH, None))
    return [reasons[at] for at in np.where(named, pairs.argmax(axis=0), -1)[candidates].tolist()]


def _relation(slot: int, other: int) -> Merit:
    if Side.of_slot(slot) is not Side.of_slot(other):
        return Merit.LANE if other == opposite(slot) else Merit.OPPONENT
    roles = {role_of(slot), role_of(other)}
    return Merit.DUO if roles in map(set, DUOS) else Merit.TEAMMATE
