"""A model's report card in words and tables, the same for Discord and the terminal."""

import textwrap
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import product, zip_longest

from models.catalogue import recipe_type
from models.league.patch import UNKNOWN_PATCH, patch_of_version
from models.learning.card import OURS, OVERALL, Card, Table
from models.learning.model import Model


@dataclass(frozen=True)
class Report:
    name: str
    title: str
    card: Card
    withheld: str | None
    blind_spots: tuple[str, ...]

    @property
    def summary(self) -> list[str]:
        card, scores = self.card, self.card.overall
        day = datetime.fromtimestamp(card.fitted_at, UTC)
        return [
            f"Fitted on {card.games:,} games{self._patches}, on {day:%Y-%m-%d}.",
            f"On games it had not seen ({card.method}) it called {scores.accuracy:.1%} right, "
            f"removed {scores.skill:.1%} of the Brier error of always guessing "
            f"{card.base_rate:.1%}, and its chances were off by "
            f"{100 * scores.calibration_error:.1f} points on average.",
            f"It is withheld: {self.withheld}." if self.withheld else "It passes its gate.",
        ]

    @property
    def pages(self) -> dict[str, list[Table]]:
        card = self.card
        return {
            "Overall": [_scores(card, OVERALL)],
            "In detail": [_scores(card, name) for name in card.scores if name != OVERALL],
            "Calibration and errors": [_reliability(card), _confusion(card), _rates(card)],
            "Features": [_importance(card)],
            "More figures": card.tables,
        }

    @property
    def _patches(self) -> str:
        patches = sorted(set(map(patch_of_version, self.card.games_by_patch)) - {UNKNOWN_PATCH})
        names = dict.fromkeys(patch.public_name for patch in (*patches[:1], *patches[-1:]))
        return f" of patch{'es' * (len(names) > 1)} {' to '.join(names)}" if names else ""


def report_of(name: str, model: Model) -> Report:
    """Blocks the first time, while the fitting code is imported."""
    recipe = recipe_type(name)
    return Report(name, recipe.title, model.card, model.withheld, recipe.blind_spots)


def table_lines(table: Table, width: int = 80) -> list[str]:
    """Align a table for a fixed-width font.

    To fit the width, headings wrap. If that is not enough, each row's name gets its own line.
    """
    rows = [
        [
            "" if cell is None else cell if isinstance(cell, str) else format(cell, spec)
            for cell, spec in zip(row, table.formats, strict=True)
        ]
        for row in table.rows
    ]
    headings = _wrapped_headings(table.columns, rows)
    for cells, gap in product(([table.columns, *rows], headings + rows), ("  ", " ")):
        lines = _aligned(cells, gap)
        if max(map(len, lines)) <= width:
            return lines
    names = [*[""] * len(headings), *(name for name, *_ in rows)]
    names[0] = table.columns[0]
    figures = _aligned([["", *row[1:]] for row in headings + rows], " ")
    return [line for pair in zip(names, figures, strict=True) for line in pair if line]


def _wrapped_headings(columns: list[str], rows: list[list[str]]) -> list[list[str]]:
    """Lines of headings, each no wider than its longest word or the cells under it."""
    upwards = [
        textwrap.wrap(heading, max(1, *map(len, [*heading.split(), *cells])))[::-1] or [""]
        for heading, *cells in zip(columns, *rows, strict=True)
    ]
    return [list(line) for line in zip_longest(*upwards, fillvalue="")][::-1]


def _aligned(cells: list[list[str]], gap: str) -> list[str]:
    first, *others = (max(map(len, column)) for column in zip(*cells, strict=True))
    return [
        gap.join([name.ljust(first), *map(str.rjust, figures, others)]).rstrip()
        for name, *figures in cells
    ]


def _scores(card: Card, name: str) -> Table:
    by_model = card.scores[name]
    return Table(
        f"{name} ({by_model[OURS].rows:,} cases)",
        ["", "Called", "Brier", "Skill", "Log loss", "Off by"],
        [
            [who, s.accuracy, s.brier, s.skill, s.log_loss, 100 * s.calibration_error]
            for who, s in by_model.items()
        ],
        ["", ".1%", ".4f", ".1%", ".4f", ".1f"],
        "Lower Brier and log loss are better. Skill is the share of a blind guess's Brier error "
        "removed. Off by is the calibration error, in points."
        if name == OVERALL
        else "",
    )


def _reliability(card: Card) -> Table:
    return Table(
        "What it said, and what happened",
        ["Chance", "Cases", "Said", "Happened"],
        [[f"{100 * b.low:.0f}–{b.high:.0%}", b.rows, b.said, b.happened] for b in card.reliability],
        ["", ",.0f", ".1%", ".1%"],
    )


def _confusion(card: Card) -> Table:
    counts = card.confusion
    return Table(
        "Confusion matrix",
        ["", "Won", "Lost"],
        [
            ["Called a win", counts.true_wins, counts.false_wins],
            ["Called a loss", counts.false_losses, counts.true_losses],
        ],
        ["", ",.0f", ",.0f"],
    )


def _rates(card: Card) -> Table:
    counts = card.confusion
    return Table(
        "Calling wins",
        ["", "Precision", "Recall", "F1", "AUC"],
        [["", counts.precision, counts.recall, counts.f1, card.overall.auc]],
        ["", *[".3f"] * 4],
    )


def _importance(card: Card) -> Table:
    return Table(
        "What moves it",
        ["Feature", "Share"],
        [[name, share] for name, share in card.importance.items()],
        ["", ".1%"],
        "Each feature's share of how far the log-odds typically move.",
    )
