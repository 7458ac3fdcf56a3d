"""A rectangle of a canvas with data coordinates."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from bot.charts import theme
from bot.charts.canvas import Canvas
from models.league.sides import Side
from models.learning.weights import Array

PERCENT_TICKS = {share: f"{share:.0%}" for share in (0, 0.25, 0.5, 0.75, 1)}


@dataclass(frozen=True)
class Plot:
    canvas: Canvas
    left: float
    top: float
    right: float
    bottom: float
    x_range: tuple[float, float] = (0, 1)
    y_range: tuple[float, float] = (0, 1)

    def x(self, value: Any) -> Any:
        """The pixel column of a value, or of each in an array."""
        return np.interp(value, self.x_range, (self.left, self.right))

    def y(self, value: Any) -> Any:
        return np.interp(value, self.y_range, (self.bottom, self.top))

    def y_axis(self, ticks: Mapping[float, str]) -> None:
        for value, label in ticks.items():
            self.canvas.line([self.left, self.right], self.y(value), theme.GRID, 1)
            self.canvas.text(self.left - 8, self.y(value), label, theme.MUTED, align="right")

    def x_axis(self, ticks: Mapping[float, str], gap: float = 20) -> None:
        for value, label in ticks.items():
            self.canvas.line(self.x(value), [self.top, self.bottom], theme.GRID, 1)
            self.canvas.text(self.x(value), self.bottom + gap, label, theme.MUTED, align="centre")

    def clock_axis(self, step_minutes: int, gap: float = 20) -> None:
        """For an x range in milliseconds. A label that would run off the canvas is left out."""
        minutes = range(0, int(self.x_range[1]) // 60_000 + 1, step_minutes)
        fitting = (m for m in minutes if self.x(60_000 * m) < self.canvas.width - 34)
        self.x_axis({60_000 * m: f"{m}:00" for m in fitting}, gap)

    def shade_leads(self, along: Array, chances: Array, side: Side) -> None:
        """Shade above 50% in the side's colour, and below it in the other's."""
        x = self.x(np.r_[along[0], along, along[-1]])
        for leader, clip in ((side, np.maximum), (side.other, np.minimum)):
            y = self.y(np.r_[0.5, clip(chances, 0.5), 0.5])
            self.canvas.area(x, y, theme.shade(theme.SIDE_COLOURS[leader]))

    def level(self, value: float) -> None:
        """A dashed line across, such as the one at 50%."""
        self.canvas.line([self.left, self.right], self.y(value), theme.MUTED, 2, dash=6)
