"""The numbers that describe a moment of a game. Each is signed so that more favours blue."""

import numpy as np

from models.learning.weights import Array
from models.records.table_rows import LEADS
from models.winchance.rules import DRAKES_FOR_SOUL

# What a state table cannot hold.
UNSEEN = (
    "momentum",  # the gold lead, less its average over the last few minutes
    "dead",  # enemies dead
    "respawn",  # the seconds they have left to wait, summed
    "baron_holders",
    "elder_holders",
    "inhibitor_minutes",  # until the enemy's inhibitors return, summed
    "nexus_turrets",  # down just now
    "draft",  # the draft model's log-odds
)
STATE = (*LEADS, *UNSEEN)
COLUMN = {name: index for index, name in enumerate(STATE)}


def certain_soul(states: Array) -> Array:
    """Give the soul, overruled where a lead of four drakes settles it."""
    dragons, soul = states[..., COLUMN["dragons"]], states[..., COLUMN["soul"]]
    return np.where(np.abs(dragons) >= DRAKES_FOR_SOUL, np.sign(dragons), soul)
