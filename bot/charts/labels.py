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
