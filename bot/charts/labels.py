"""Keeps labels from colliding."""

from collections.abc import Sequence


def spread(wanted: Sequence[float], width: float, left: float, right: float) -> list[float]:
    """Find centres near the wanted ones that keep labels apart, in order and in bounds."""
    rightwards = _pushed_right(wanted, width, left, right)
    mirrored = _pushed_right([-x for x in reversed(wanted)], width, -right, -left)
    # Halfway between the two, a crowd gives way to both sides.
    return [(x - other) / 2 for x, other in zip(rightwards, reversed(mirrored), strict=True)]


def _pushed_right(wanted: Sequence[float], width: float, left: float, right: float) -> list[float]:
    centres = list(wanted)
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    for index in order:
        centres[index] = max(centres[index], left + width / 2)
        left = centres[index] + width / 2
    for index in reversed(order):
        centres[index] = min(centres[index], right - width / 2)
        right = centres[index] - width / 2
    return centres
