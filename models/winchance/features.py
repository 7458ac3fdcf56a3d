"""The features. Each rises with a lead, so no weight of zero or more counts against its holder."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from models.learning.weights import Array
from models.winchance.state import COLUMN

LAST_KNOT_MINUTE = 40


def _always(minutes: Array) -> Array:
    return np.ones_like(minutes)


def _as_share(minutes: Array) -> Array:
    """Fade a lead: a thousand gold is much of all there is at minute 5, and little at 35."""
    return 20 / (np.maximum(minutes, 6) + 5)


def _from_mid_game(minutes: Array) -> Array:
    """Phase a lead in: early on the dead are back too soon for a kill to spike the curve."""
    return np.clip((minutes - 8) / 17, 0, 1)


def _ever_later(minutes: Array) -> Array:
    return np.clip((minutes - 15) / 15, 0, 2)


class LeadFeature(NamedTuple):
    name: str
    lead: str  # a name in STATE
    unit: float  # a lead of about this size is as notable as any other feature's unit
    emphasis: Callable[[Array], Array] = _always


FEATURES = (
    LeadFeature("gold", "gold", 3000),
    LeadFeature("kills", "kills", 6),
    LeadFeature("towers", "towers", 3),
    LeadFeature("inhibitors", "inhibitors", 1),
    LeadFeature("dragons", "dragons", 2),
    LeadFeature("soul", "soul", 0.5),
    LeadFeature("elder", "elder", 0.5),
    LeadFeature("baron", "baron", 1),
    LeadFeature("grubs", "grubs", 6),
    LeadFeature("herald", "herald", 2),
    LeadFeature("atakhan", "atakhan", 2),
    LeadFeature("levels", "levels", 4),
    LeadFeature("xp", "xp", 3000),
    LeadFeature("gold_share", "gold", 3000, _as_share),
    LeadFeature("early_dragons", "dragons", 2, _as_share),
    LeadFeature("momentum", "momentum", 3000),
    LeadFeature("dead", "dead", 3, _from_mid_game),
    LeadFeature("respawn", "respawn", 90, _ever_later),
    LeadFeature("baron_holders", "baron_holders", 5),
    LeadFeature("elder_holders", "elder_holders", 2),
    LeadFeature("inhibitor_minutes", "inhibitor_minutes", 5),
    LeadFeature("nexus_turrets", "nexus_turrets", 1),
)
REFERENCE_FEATURES = FEATURES[:12]

LeadFeatures = tuple[LeadFeature, ...]


def column_names(features: LeadFeatures = FEATURES) -> Array:
    names = ("bias", *(feature.name for feature in features))
    return np.array([f"{name}@{minute}" for minute in (0, LAST_KNOT_MINUTE) for name in names])


def feature_values(states: Array, minutes: Array, features: LeadFeatures = FEATURES) -> Array:
    """Give (rows, 1 + features), the first column being the bias."""
    values = np.ones((1 + len(features), len(minutes)), np.float32)
    emphases = {emphasis: emphasis(minutes) for emphasis in {f.emphasis for f in features}}
    for row, feature in zip(values[1:], features, strict=True):
        row[:] = states[:, COLUMN[feature.lead]] * emphases[feature.emphasis] / feature.unit
    return values.T


def knot_shares(minutes: Array) -> Array:
    """Give (rows, 2): how much the weights at minute 0 and at the last knot each count."""
    late = np.minimum(minutes / LAST_KNOT_MINUTE, 1)
    return np.column_stack([1 - late, late]).astype(np.float32)


def design_matrix(states: Array, minutes: Array, features: LeadFeatures = FEATURES) -> Array:
    values = feature_values(states, minutes, features)
    return (knot_shares(minutes)[:, :, None] * values[:, None, :]).reshape(
        len(minutes), 2 * values.shape[1]
    )
