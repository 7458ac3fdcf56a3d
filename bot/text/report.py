"""A model's report card in words and tables, the same for Discord and the terminal."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import msgspec

from bot.text.cards import BLIND_SPOTS, label, labelled, table_of
from bot.text.formats import MODEL_TITLES
from bot.text.reasons import explain, with_sentences
from bot.text.tables import Table
from models.league.patch import UNKNOWN_PATCH, patch_of_version
from models.learning.card import OURS, OVERALL, Card
from models.learning.model import Model

# A page's title is also its id in /model's buttons.
FIRST_PAGE = "Overall"
BLIND_SPOTS_TITLE = "What it cannot see"
RELIABILITY_TITLE = "Happened, against said"
ROC_TITLE = "ROC, AUC {auc:.3f}"
IMPORTANCE_TITLE = "What moves it"
CHART_ALT_TEXT = (
    "Three charts: how often a win happened against the chance the model gave, the ROC curve, and "
    "bars for the features that move the model most. The other pages give the same figures."
)
REST_IN_TERMINAL = "`riftstory report {name}` has the rest."


@dataclass(frozen=True)
class Report:
    name: str
    model: Model

    @property
    def title(self) -> str:
        return f"The {MODEL_TITLES[self.name]} model"

    @property
    def blind_spots(self) -> list[str]:
        return [f"- {spot}" for spot in BLIND_SPOTS[self.name]]

    @property
    def summary(self) -> list[str]:
        card, scores, withheld = self.model.card, self.model.card.overall, self.model.withheld
        return [
            _fitted_on(card),
            f"On games it had not seen ({explain(card.method)}) it called "
            f"{scores.accuracy:.1%} right, removed {scores.skill:.1%} of the Brier error of always "
            f"guessing {card.base_rate:.1%}, and its chances were off by "
            f"{100 * scores.calibration_error:.1f} points on average.",
            f"It is withheld: {explain(withheld)}." if withheld else "It passes its gate.",
        ]

    @property
    def pages(self) -> dict[str, list[Table]]:
        card = self.model.card
        return {
            FIRST_PAGE: [_scores(card, OVERALL)],
            "In detail": [_scores(card, name) for name in card.scores if name != OVERALL],
            "Calibration and errors": [_reliability(card), _confusion(card), _rates(card)],
            "Features": [_importance(card)],
            "More figures": list(map(table_of, card.tables)),
        }

    def as_json(self) -> dict[str, Any]:
        card, spots = self.model.card, BLIND_SPOTS[self.name]
        about = {"model": self.name, "withheld": self.model.withheld, "blind_spots": spots}
        worded: dict[str, Any] = with_sentences(about | msgspec.structs.asdict(card))
        return worded | {
            "scores": {label(name): labelled(each) for name, each in card.scores.items()},
            "importance": labelled(card.importance),
            "tables": list(map(table_of, card.tables)),
        }


def _fitted_on(card: Card) -> str:
    day = datetime.fromtimestamp(card.fitted_at, UTC).date()
    patches = set(map(patch_of_version, card.games_by_patch)) - {UNKNOWN_PATCH}
    if not patches:
        return f"Fitted on {card.games:,} games, on {day}."
    first, last = min(patches).public_name, max(patches).public_name
    if first == last:
        return f"Fitted on {card.games:,} games of patch {first}, on {day}."
    return f"Fitted on {card.games:,} games of patches {first} to {last}, on {day}."


def _scores(card: Card, name: str) -> Table:
    by_model = card.scores[name]
    return Table(
        f"{label(name)} ({by_model[OURS].rows:,} cases)",
        ["", "Called", "Brier", "Skill", "Log loss", "Off by"],
        [
            [who, s.accuracy, s.brier, s.skill, s.log_loss, 100 * s.calibration_error]
            for who, s in labelled(by_model).items()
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
        IMPORTANCE_TITLE,
        ["Feature", "Share"],
        [[name, share] for name, share in labelled(card.importance).items()],
        ["", ".1%"],
        "Each feature's share of how far the log-odds typically move.",
    )


def is_reportable(name: str, model: Model) -> bool:
    """Say whether a card from elsewhere can be put in words."""
    report = Report(name, model)
    try:
        return bool(report.summary and report.pages and report.as_json())
    except (LookupError, TypeError, ValueError, ArithmeticError, OSError):
        return False
