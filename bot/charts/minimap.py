"""A small map of one moment: who fell where, and what was taken."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.charts.canvas import Canvas
from bot.charts.header import Header
from bot.charts.icons import KINDS, icon
from bot.charts.portraits import Art, portrait
from bot.charts.terrain import SIZE, Terrain, ground
from models.league.sides import Side
from models.records.timeline import Event, Kind

Point = tuple[float, float]

# A face's and a token's size. A crowded map uses the first pair at which everything fits.
_SIZES = ((50, 30), (42, 26), (34, 22), (26, 18))
_CROWDED = 0.3  # of the map's area; any more pushes faces far from where they fell
_GAP = 2
_STEPS = np.arange(0, SIZE + 1, 2)


class Mark(NamedTuple):
    event: Event
    x: float
    y: float
    size: int


def draw_map(
    canvas: Canvas,
    left: int,
    top: int,
    events: Sequence[Event],
    terrain: Terrain,
    header: Header,
    art: Art,
) -> None:
    canvas.stamp(left + SIZE / 2, top + SIZE / 2, ground(terrain, *map(header.look, Side)))
    for event, x, y, size in arrange(events, terrain):
        if event.kind == Kind.KILL:
            look = header.look(Side.of_slot(event.target))
            pixels = portrait(header.face(event.target), art, size, look, dead=True)
        else:
            pixels = icon(Kind(event.kind), size, header.look(Side(event.side)))
        canvas.stamp(left + x, top + y, pixels)


def mappable(events: Sequence[Event]) -> list[Event]:
    """Pick the events that a map can show: those with a position, and a face or a token."""
    shown = [e for e in events if (e.x or e.y) and (e.kind == Kind.KILL or e.kind in KINDS)]
    # One token stands for all of a side's Voidgrubs.
    grubs = {event.side: event for event in shown if event.kind == Kind.GRUB}
    return [event for event in shown if event.kind != Kind.GRUB] + list(grubs.values())


def arrange(events: Sequence[Event], terrain: Terrain) -> list[Mark]:
    """Put each event as near to its place as it can be without covering another."""
    # Buildings and monsters choose first, as players know exactly where they stand.
    shown = sorted(mappable(events), key=lambda event: event.kind == Kind.KILL)
    wanted = [terrain.pixel(event.x, event.y) for event in shown]
    for face, token in _SIZES:
        sizes = [face if event.kind == Kind.KILL else token for event in shown]
        points = _pack(wanted, sizes)
        if len(points) == len(shown) and sum(size**2 for size in sizes) <= _CROWDED * SIZE**2:
            break
    return [Mark(e, *point, size) for e, point, size in zip(shown, points, sizes, strict=False)]


def _pack(wanted: Sequence[Point], sizes: Sequence[int]) -> list[Point]:
    """Give each square in turn the nearest free centre, and stop at one that has none."""
    points: list[Point] = []
    for (x, y), size in zip(wanted, sizes, strict=True):
        steps = _STEPS[np.abs(_STEPS - SIZE / 2) <= (SIZE - size) / 2]
        distances = np.add.outer((steps - x) ** 2, (steps - y) ** 2)
        for (taken_x, taken_y), taken_size in zip(points, sizes, strict=False):
            reach = (size + taken_size) / 2 + _GAP - 0.5
            x0, x1, y0, y1 = steps.searchsorted(
                [taken_x - reach, taken_x + reach, taken_y - reach, taken_y + reach]
            )
            distances[x0:x1, y0:y1] = np.inf
        column, row = divmod(int(distances.argmin()), len(steps))
        if distances[column, row] == np.inf:
            break
        points.append((int(steps[column]), int(steps[row])))
    return points
