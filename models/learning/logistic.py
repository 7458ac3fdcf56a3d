"""From log-odds to a chance."""

import numpy as np

from models.learning.weights import Array


def chance_of(z: Array) -> Array:
    """1 / (1 + e^−z), in a form that cannot overflow. scipy's takes a quarter second to import."""
    return 0.5 + 0.5 * np.tanh(z / 2)
