"""A set's best traits, from the matches behind the model in use."""

from dataclasses import dataclass

from models.errors import ExplainedError
from models.learning.weights import Weights
from models.tft.names import TftNames
from models.tft.traits import FEWEST_BOARDS, Standing, ranked, standings_in


@dataclass(frozen=True)
class BestTraits:
    set_number: int
    standings: list[Standing]  # best first
    withheld: int
    names: TftNames

    @property
    def is_current(self) -> bool:
        return self.set_number >= self.names.current_set

    @property
    def title(self) -> str:
        return f"Set {self.set_number}'s best traits{'' if self.is_current else ' (a past set)'}"

    @property
    def warning(self) -> str:
        over = f"Set {self.set_number} is over, so its traits are no advice for today's games."
        return "" if self.is_current else over

    def name(self, standing: Standing) -> str:
        return f"{standing.units} {self.names.trait(standing.name)}"

    @property
    def caveat(self) -> str:
        thin = f" Withheld for having under {FEWEST_BOARDS} boards: {self.withheld}."
        return (
            "The first figure is the points of top-four rate gained over other final boards with "
            "as many units. A newer set appears once the bot has collected enough of it."
            f"{thin if self.withheld else ''}"
        )


def best_traits(weights: Weights, set_number: int | None, names: TftNames) -> BestTraits:
    """With no number, of the newest set that the model has learned."""
    set_number = int(weights.tables["sets"].max()) if set_number is None else set_number
    every = [standing for standing in standings_in(weights) if standing.set_number == set_number]
    solid = ranked(every)
    if not solid:
        raise ExplainedError(
            f"The bot has learned from too few set {set_number} matches to compare its traits. "
            "They appear with the first refit after a few hundred have been collected or imported."
        )
    return BestTraits(set_number, solid, len(every) - len(solid), names)
