"""The one report format. A card is saved with the weights it describes.

Slices, baselines, features and rows go by labels: a code, perhaps with a fact, as in "set:15".
`bot.text.cards` has the words for them.
"""

from msgspec import Struct

from models.errors import Reason

OVERALL = "overall"
OURS = "ours"

FigureRow = list[str | float | None]  # a label, then figures; None is blank


class Scores(Struct, frozen=True):
    rows: int
    accuracy: float
    brier: float
    skill: float  # the share of the base rate's Brier error removed
    log_loss: float
    base_log_loss: float
    calibration_error: float
    auc: float


class Bin(Struct, frozen=True):
    low: float
    high: float
    rows: int
    said: float
    happened: float


class Confusion(Struct, frozen=True):
    true_wins: int
    false_wins: int
    false_losses: int
    true_losses: int

    @property
    def precision(self) -> float:
        return self.true_wins / max(self.true_wins + self.false_wins, 1)

    @property
    def recall(self) -> float:
        return self.true_wins / max(self.true_wins + self.false_losses, 1)

    @property
    def f1(self) -> float:
        return 2 * self.true_wins / max(2 * self.true_wins + self.false_wins + self.false_losses, 1)


class Figures(Struct, frozen=True):
    """A table that is particular to one model."""

    kind: str
    rows: list[FigureRow]
    games: int = 0  # for a kind whose note counts them


class Card(Struct, frozen=True):
    """Every figure was measured on games that the graded weights had not seen."""

    fitted_at: int  # epoch seconds
    games: int
    games_by_patch: dict[str, int]
    base_rate: float
    method: Reason  # how games were held out
    scores: dict[str, dict[str, Scores]]  # by slice, then by model; OVERALL and OURS come first
    reliability: list[Bin]
    confusion: Confusion
    roc: list[float]
    importance: dict[str, float]  # shares that sum to 1, largest first
    tables: list[Figures]

    @property
    def overall(self) -> Scores:
        return self.scores[OVERALL][OURS]
