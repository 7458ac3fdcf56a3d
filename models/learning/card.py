"""The one report format. A card is saved with the weights it describes."""

from msgspec import Struct

OVERALL = "Overall"
OURS = "riftstory"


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


class Table(Struct, frozen=True):
    """Figures particular to one model. The first cell of a row names it; None is blank."""

    title: str
    columns: list[str]
    rows: list[list[str | float | None]]
    formats: list[str]  # a format spec for each column
    note: str = ""


class Card(Struct, frozen=True):
    """Every figure was measured on games that the graded weights had not seen."""

    fitted_at: int  # epoch seconds
    games: int
    games_by_patch: dict[str, int]
    base_rate: float
    method: str
    scores: dict[str, dict[str, Scores]]  # by slice, then by model; OVERALL and OURS come first
    reliability: list[Bin]
    confusion: Confusion
    roc: list[float]
    importance: dict[str, float]  # shares that sum to 1, largest first
    tables: list[Table]

    @property
    def overall(self) -> Scores:
        return self.scores[OVERALL][OURS]
