"""A rectangle of a canvas with data coordinates."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from bot.charts import theme
from bot.charts.canvas import Canvas
from bot.charts.theme import Colour
from models.learning.weights import Array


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
        """Give the pixel column of a value, or of each in an array."""
        return np.interp(value, self.x_range, (self.left, self.right))

    def y(self, value: Any) -> Any:
        return np.interp(value, self.y_range, (self.bottom, self.top))

    def y_axis(self, shares: Iterable[float] = (0, 0.5, 1)) -> None:
        for share in shares:
            y = self.y(share)
            self.canvas.line([self.left, self.right], y, theme.GRID, 1)
            self.canvas.text(self.left - 8, y, f"{share:.0%}", theme.MUTED, align="right")

    def x_axis(self, ticks: Mapping[float, str], gap: float = 20) -> None:
        for value, label in ticks.items():
            self.canvas.line(self.x(value), [self.top, self.bottom], theme.GRID, 1)
            self.canvas.text(self.x(value), self.bottom + gap, label, theme.MUTED, align="centre")

    def shade_leads(
        self, along: Array, chances: Array, above: Colour = theme.BLUE, below: Colour = theme.RED
    ) -> None:
        """Shade between the chances and 50%, ready for their line to be drawn on top."""
        x, y, even = self.x(along), self.y(chances), round(self.y(0.5))
        for colour, clip in ((above, np.minimum), (below, np.maximum)):
            outline = np.r_[x[0], x, x[-1]], np.r_[even, clip(y, even), even]
            self.canvas.tint(*outline, colour, theme.SHADE)
        # The two colours overlap in one row of pixels.
        self.canvas.line([int(x[0]), int(x[-1]) + 1], even, theme.GRID, 1)

    def level(self, value: float) -> None:
        """Draw a dashed line across, such as the one at 50%."""
        self.canvas.line([self.left, self.right], self.y(value), theme.MUTED, 2, dash=6)
