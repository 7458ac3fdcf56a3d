"""Why a champion is suggested."""

import numpy as np

from models.draft.advice import Reason
from models.draft.draft import Draft, opposite, slot_of
from models.draft.features import DUOS, SIGNS
from models.draft.position import Position
from models.learning.weights import Array
from models.records.sides import TEAM_SIZE, Side


def reasons_for(
    draft: Draft, position: Position, slot: int, candidates: Array
) -> list[tuple[Reason, int | None]]:
    """What sets each candidate furthest above the average pick, and whom that concerns."""
    side, role = Side.of_slot(slot), slot % TEAM_SIZE
    partners = {slot_of(side, sum(duo) - role) for duo in DUOS if role in duo}
    parts: dict[tuple[Reason, int | None], Array] = {(Reason.STRENGTH, None): position.alone[slot]}
    for other, champion in enumerate(draft.slots):
        if champion is None:
            reason: tuple[Reason, int | None] = Reason.STRENGTH, None
        elif other == opposite(slot):
            reason = Reason.LANE, champion
        else:
            reason = (Reason.DUO, champion) if other in partners else (Reason.MAKE_UP, None)
        parts[reason] = parts.get(reason, 0) + position.beside[slot, other]
    reasons = list(parts)
    strongest = (SIGNS[slot] * np.array(list(parts.values()))[:, candidates]).argmax(axis=0)
    return [reasons[index] for index in strongest.tolist()]
