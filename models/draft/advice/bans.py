"""What each champion would be worth as the next ban."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from models.draft.advice.advisor import Advisor
from models.draft.advice.comfort import lost_to_bans
from models.draft.advice.merits import pairings
from models.draft.draft import Draft
from models.league.sides import Side, role_of, slots_of

_NOTABLE_COMFORT = 0.005
# A ban is worth reading for a scouted favourite, or if the pick is both costly and likely.
_NOTABLE_COST, _LIKELY_PICK = 0.01, 0.04
_BANS_SHOWN = 2


class Ban(NamedTuple):
    champion: int
    gain: float  # in the banning side's chance, from denying it to the enemy
    comfort: float  # what scouted players lose besides, by being kept off it
    pick_chance: float  # that the enemy would pick it
    role: int  # where they most likely would
    cost: float  # to the banning side's chance, if they did
    because_of: int | None  # the slot whose pick, or pool, makes it a threat

    @property
    def favourite(self) -> bool:
        """Whether a scouted player would miss it."""
        return self.comfort >= _NOTABLE_COMFORT


def suggest_bans(advisor: Advisor, draft: Draft, side: Side) -> list[Ban]:
    """Ranks the bans that help `side`. The draft's favourites may hold its own pools too."""
    if not (slots := draft.open_slots(side.other)):
        return []
    position, unpicked = advisor.position(draft), advisor.unpicked(draft)
    now = advisor.predictor.chances(position.log_odds, side)
    gains = advisor.predictor.chances(position.after_denial(slots), side) - now
    picks = position.picks[slots]
    comfort = lost_to_bans(picks, advisor.favourites(draft)[slots])
    worth = gains + comfort
    helpful = np.flatnonzero((worth > 0) & advisor.free(draft))
    pick_chances, likeliest = 1 - np.prod(1 - picks, axis=0), picks.argmax(axis=0)
    pooled = {favourite.slot for favourite in draft.favourites}.intersection(slots_of(side))
    known, good = sorted({*draft.filled, *pooled}), np.ones(len(advisor.ids), bool)
    costs = [position.pick_gains(slot) for slot in slots]
    partners = [pairings(position, unpicked, slot, known, good) for slot in slots]
    return [
        Ban(
            champion=advisor.ids[i],
            gain=float(gains[i]),
            comfort=float(comfort[i]),
            pick_chance=float(pick_chances[i]),
            role=role_of(slots[likeliest[i]]),
            cost=float(costs[likeliest[i]][i]),
            because_of=partners[likeliest[i]][i],
        )
        for i in helpful[np.argsort(-worth[helpful], kind="stable")].tolist()
    ]


def worth_reading(bans: list[Ban], ours: Collection[int]) -> list[Ban]:
    """Keeps the few bans to show. `ours` are the champions that the banning side may want."""
    return [
        ban
        for ban in bans
        if ban.favourite or (ban.cost >= _NOTABLE_COST and ban.pick_chance >= _LIKELY_PICK)
        if ban.champion not in ours
    ][:_BANS_SHOWN]
