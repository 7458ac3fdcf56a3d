"""Which models a story is told with. The shelf builds this, so it imports none of them."""

from typing import NamedTuple

from models.learning.weights import Weights
from models.records.game import Game


class StoryModels(NamedTuple):
    """The weights that a story needs. Each is None while that model is withheld."""

    winchance: Weights | None
    draft: Weights | None
    boxscore: Weights | None = None  # for what is usual in a role
    aram: Weights | None = None

    def curve_for(self, game: Game) -> Weights | None:
        return self._asdict().get(game.played_in.curve_model or "")
