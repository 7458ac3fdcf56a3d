"""Keeps labels from colliding."""

from collections.abc import Sequence


def spread(
    wanted: Sequence[float], widths: Sequence[float], left: float, right: float
) -> list[float]:
    """Centres near the wanted ones, in the same order, that keep the labels apart and in bounds."""
    centres = [0.0] * len(wanted)
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    for index in order:
        centres[index] = max(wanted[index], left + widths[index] / 2)
        left = centres[index] + widths[index] / 2
    for index in reversed(order):
        centres[index] = min(centres[index], right - widths[index] / 2)
        right = centres[index] - widths[index] / 2
    return centres


def spread_evenly(wanted: Sequence[float], width: float, left: float, right: float) -> list[float]:
    """Spread labels of one width, so that a crowd gives way to both sides and not only one."""
    widths = [width] * len(wanted)
    rightwards = spread(wanted, widths, left, right)
    mirrored = spread([-x for x in reversed(wanted)], widths, -right, -left)
    return [(x - other) / 2 for x, other in zip(rightwards, reversed(mirrored), strict=True)]
