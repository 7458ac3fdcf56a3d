"""A small map of one moment: who fell where, and what was taken."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.charts.canvas import Canvas
from bot.charts.header import Header
from bot.charts.icons import KINDS, icon
from bot.charts.portraits import Art, portrait
from bot.charts.terrain import SIZE, Terrain, ground
from models.league.modes import ARAM
from models.league.sides import Side
from models.records.timeline import Event, Kind

Point = tuple[float, float]

# A face's and a token's size. A crowded map uses the first pair at which everything fits.
_SIZES = ((50, 30), (42, 26), (34, 22), (26, 18))
_CROWDED = 0.3  # of the map's area; any more pushes faces far from where they fell
_GAP = 1
_STEP = 3  # pixels between the centres that are tried
_STEPS = np.arange(0, SIZE + 1, _STEP, dtype=np.float32)


class Mark(NamedTuple):
    event: Event
    x: float
    y: float
    size: int


def draw_map(
    canvas: Canvas, left: int, top: int, events: Sequence[Event], header: Header, art: Art
) -> None:
    terrain = Terrain.ABYSS if header.game.played_in is ARAM else Terrain.RIFT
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
        if face > _SIZES[-1][0] and sum(size**2 for size in sizes) > _CROWDED * SIZE**2:
            continue
        if len(points := _pack(wanted, sizes)) == len(shown):
            break
    return [Mark(e, *point, size) for e, point, size in zip(shown, points, sizes, strict=False)]


def _pack(wanted: Sequence[Point], sizes: Sequence[int]) -> list[Point]:
    """Give each square in turn the nearest free centre, and stop at one that has none."""
    points: list[Point] = []
    # For each size, the centres that are off the map or too near a square that has been placed.
    barred = {size: _off_the_map(size) for size in set(sizes)}
    for (x, y), size in zip(wanted, sizes, strict=True):
        distances = np.add.outer((_STEPS - x) ** 2, (_STEPS - y) ** 2)
        distances[barred[size]] = np.inf
        column, row = divmod(int(distances.argmin()), len(_STEPS))
        if distances[column, row] == np.inf:
            break
        points.append((_STEP * column, _STEP * row))
        for other, centres in barred.items():
            reach = math.ceil(((size + other) / 2 + _GAP) / _STEP) - 1
            left, top = max(column - reach, 0), max(row - reach, 0)
            centres[left : column + reach + 1, top : row + reach + 1] = True
    return points


def _off_the_map(size: int) -> NDArray[np.bool_]:
    beyond = np.abs(_STEPS - SIZE / 2) > (SIZE - size) / 2
    return np.asarray(np.logical_or.outer(beyond, beyond))
