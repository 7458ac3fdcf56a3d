"""How the box score model is fitted and graded."""

from itertools import islice

import numpy as np

from models.boxscore.features import columns, features
from models.boxscore.lines import NO_ROLE, STATS, Lines, Norms, rows_of
from models.boxscore.predictor import HEAD, BoxScorePredictor
from models.league.sides import PLAYERS, ROLES
from models.learning.linear import Design, fit_head
from models.learning.recipe import Losses, Recipe
from models.learning.sample import Sample
from models.learning.weights import Array, Weights
from models.records.eligibility import may_learn_from
from models.records.game import Game
from models.records.record import Corpus

_HALF_LIFE_PATCHES = 72  # long, because each season has weights of its own
# A few hundred weights have nothing to gain from more, and the matrix stays under 300 MB.
_MOST_LINES = 200_000
_LINES_FOR_IMPORTANCE = 300
_LENGTHS = {"under_25": (0, 25), "25_to_35": (25, 35), "from_35": (35, 999)}


class BoxScoreRecipe(Recipe):
    name = "boxscore"

    def gather(self, corpus: Corpus) -> Sample:
        games = (
            game
            for game in corpus.read(Game)
            if len(game.players) == PLAYERS and may_learn_from(game, self.name)
        )
        return Sample.newest_of(map(_rows, games), _MOST_LINES)

    def fit(self, sample: Sample, start: Weights | None) -> Weights:
        lines, recency = Lines.of(sample["line"]), sample.recency(_HALF_LIFE_PATCHES)
        norms = Norms.of(start) if start else Norms.measure(lines, recency)
        seasons = np.unique(lines.season[lines.season > 0])
        seasons = np.union1d(seasons, start.tables["seasons"]) if start else seasons
        design = Design(features(lines, norms, seasons), *columns(seasons))
        earlier = start.heads[HEAD] if start else None
        head = fit_head(design, sample.won, start=earlier, importance=recency)
        return Weights({HEAD: head}, vars(norms) | {"seasons": seasons})

    def predict(self, weights: Weights, sample: Sample) -> Array:
        return BoxScorePredictor(weights).chances(Lines.of(sample["line"]))

    def importance(self, weights: Weights, sample: Sample) -> dict[str, float]:
        predictor, lines = BoxScorePredictor(weights), Lines.of(sample["line"])
        chosen = np.random.default_rng(0).integers(len(sample), size=_LINES_FOR_IMPORTANCE)
        effects = [predictor.breakdown(lines, index).effects for index in chosen]
        return {stat: sum(abs(each[stat]) for each in effects) for stat in STATS}

    def other_losses(self, weights: Weights, sample: Sample) -> dict[str, Losses]:
        lines = Lines.of(sample["line"])
        rows = np.flatnonzero(lines.role != NO_ROLE)
        usual = Norms.of(weights).usual_pace(lines.role[rows], lines.length[rows])
        misses = (lines.pace[rows] - usual) / lines.pace.mean(axis=0).clip(0.1)
        return {"at_usual_lines": Losses(rows, np.square(misses).sum(axis=1))}

    def baselines(self, train: Sample, test: Sample) -> dict[str, Array]:
        totals = train["line"][:, : len(STATS)]
        centre, spread = totals.mean(axis=0), totals.std(axis=0) + 1

        def design(sample: Sample) -> Design:
            standardised = (sample["line"][:, : len(STATS)] - centre) / spread
            return Design(np.c_[standardised, np.ones(len(sample))], np.array([*STATS, "bias"]))

        return {"totals_alone": design(test).chances(fit_head(design(train), train.won))}

    def slices(self, sample: Sample) -> dict[str, Array]:
        lines = Lines.of(sample["line"])
        by_role = {role: lines.role == index for index, role in enumerate(ROLES)}
        by_length = {
            name: (low <= lines.minutes) & (lines.minutes < high)
            for name, (low, high) in _LENGTHS.items()
        }
        return by_role | by_length | dict(islice(sample.by_season().items(), 2))


def _rows(game: Game) -> Sample:
    won = [player.side == game.winner for player in game.players]
    return Sample.of_game(game, won, line=rows_of([game]).astype(np.intc))
