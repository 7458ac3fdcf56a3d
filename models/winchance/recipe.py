"""How the win-chance model is fitted: shared weights first, then each season's departure."""

from dataclasses import replace

import numpy as np

from models.draft.model.recipe import DraftRecipe
from models.learning import grading
from models.learning.card import Figures
from models.learning.gate import Gate
from models.learning.linear import Design, fit_head
from models.learning.model import Model
from models.learning.recipe import HeldOut, Losses, Recipe
from models.learning.sample import Sample, game_keys
from models.learning.weights import Array, Head, Weights, chance_of
from models.records.game import Game
from models.records.record import Corpus
from models.records.table_rows import StateRecord
from models.winchance import rows
from models.winchance.estimator import fill_and_weigh, head_for
from models.winchance.features import REFERENCE_FEATURES, LeadFeatures, column_names, design_matrix
from models.winchance.leads import WEIGHED
from models.winchance.rows import RowKind, reference_states
from models.winchance.state import COLUMN, STATE
from models.winchance.tables import swings_table, worth_table
from models.winchance.typical import co_moments, filled

HALF_LIFE_PATCHES = 24

_LEAD_SD, _BIAS_SD, _SEASON_SD, _REFERENCE_SD = 0.5, 0.1, 0.12, 10.0
# What people tell /odds, which fills in the rest.
_OFTEN_GIVEN = {"at_gold_alone": ("gold",), "at_objectives_alone": ("kills", "towers", "dragons")}
_PHASE_MINUTES = 10


class WinChanceRecipe(Recipe):
    name = "winchance"
    gate = Gate(enough_games=500)
    learns_from = (Game, StateRecord)

    def gather(self, corpus: Corpus) -> Sample:
        # Not the draft model in use, which is refitted on these games and knows their results.
        return rows.gather(corpus, Model.shipped("draft").weights)

    def gather_afresh(self, corpus: Corpus) -> Sample:
        """Gather with a draft model fitted without these games: the shipped one may know them."""
        recipe = DraftRecipe(self.lookup)
        drafts = recipe.gather(corpus)
        replayed = game_keys(game.match_id for game in corpus.read(Game) if game.timeline)
        drafts = drafts.take(~np.isin(drafts.game, replayed))
        enough = drafts.games >= recipe.gate.enough_games
        return rows.gather(corpus, recipe.fit(drafts, None) if enough else None)

    def fit(self, sample: Sample, start: Weights | None) -> Weights:
        importance = sample["importance"] * sample.recency(HALF_LIFE_PATCHES)
        replayed = sample["kind"] != RowKind.TABLE
        typical = co_moments(
            sample["state"][replayed], sample["minute"][replayed], importance[replayed]
        )
        typical += start.tables["typical"] if start else 0
        heads = dict(start.heads) if start else {}
        newest = max([sample.season.max(), *map(int, heads)])
        seasons = np.where(sample.season, sample.season, newest)
        shared = None if start else _fit(sample, typical, sample["importance"], None)
        for season in np.unique(seasons):
            own = sample.take(seasons == season)
            prior = heads.get(str(season)) or _loosened(shared or head_for(Weights(heads), season))
            recent = own["importance"] * own.recency(HALF_LIFE_PATCHES)
            heads[str(season)] = _fit(own, typical, recent, prior)
        return Weights(heads, {"typical": typical})

    def predict(self, weights: Weights, sample: Sample) -> Array:
        _, terms = fill_and_weigh(weights, sample["state"], sample["minute"], sample.patch)
        return chance_of(terms.sum(axis=1))

    def importance(self, weights: Weights, sample: Sample) -> dict[str, float]:
        sample = sample.take(slice(None, None, 1 + len(sample) // 50_000))
        _, terms = fill_and_weigh(weights, sample["state"], sample["minute"], sample.patch)
        sizes = np.abs(terms[:, 1:]).mean(axis=0).tolist()
        return {name: size for name, size in zip(STATE, sizes, strict=True) if name in WEIGHED}

    def other_losses(self, weights: Weights, sample: Sample) -> dict[str, Losses]:
        def losses(rows: Array, given: tuple[str, ...]) -> Losses:
            part = sample.take(rows)
            state = np.where(np.isin(STATE, given), part["state"], np.nan)
            part = replace(part, columns={**part.columns, "state": state})
            return Losses(rows, grading.losses(self.predict(weights, part), part.won))

        marks = np.flatnonzero(self.graded(sample))
        fights = np.flatnonzero(sample["kind"] == RowKind.AFTER_LATE_FIGHT)
        filled_in = {name: losses(marks, given) for name, given in _OFTEN_GIVEN.items()}
        return filled_in | {"at_late_fights": losses(fights, STATE)}

    def baselines(self, train: Sample, test: Sample) -> dict[str, Array]:
        return {
            "reference": _baseline_chances(train, test, REFERENCE_FEATURES),
            "gold_alone": _baseline_chances(train, test, REFERENCE_FEATURES[:1]),
        }

    def graded(self, sample: Sample) -> Array:
        return sample["kind"] == RowKind.MARK

    def slices(self, sample: Sample) -> dict[str, Array]:
        marks = self.graded(sample)
        return {name: marks & rows for name, rows in phases(sample, _PHASE_MINUTES).items()} | {
            "late_fight": sample["kind"] == RowKind.AFTER_LATE_FIGHT,
            "state_tables": sample["kind"] == RowKind.TABLE,
        }

    def tables(self, weights: Weights, sample: Sample, splits: list[HeldOut]) -> list[Figures]:
        return [worth_table(weights), *swings_table(splits)]


def lead_design(x: Array, names: Array) -> Design:
    """Let only the bias be negative, so that no lead counts against its holder."""
    is_bias = np.char.startswith(names, "bias")
    return Design(x, names, np.where(is_bias, _BIAS_SD, _LEAD_SD), np.where(is_bias, -np.inf, 0))


def phases(sample: Sample, minutes: int) -> dict[str, Array]:
    """Mask the rows of a game's first three stretches of so many minutes, and of the rest."""
    spans = [*(f"{n * minutes}–{(n + 1) * minutes}" for n in range(3)), f"{3 * minutes}+"]
    phase = np.minimum(sample["minute"] // minutes, 3)
    return {f"minutes:{span}": phase == n for n, span in enumerate(spans)}


def _fit(sample: Sample, typical: Array, importance: Array, start: Head | None) -> Head:
    states = filled(sample["state"], sample["minute"], sample.patch, typical)
    design = lead_design(design_matrix(states, sample["minute"]), column_names())
    draft = states[:, COLUMN["draft"]]
    return fit_head(design, sample.won, start=start, importance=importance, offset=draft)


def _loosened(head: Head) -> Head:
    """Give the prior for a season that has no weights yet."""
    return replace(head, precision=np.full(len(head.names), _SEASON_SD**-2))


def _baseline_chances(train: Sample, test: Sample, features: LeadFeatures) -> Array:
    """Judge timelines by a fit on their minute marks, and a table by a fit on that table."""
    chances = np.empty(len(test))
    tabled = test["kind"] == RowKind.TABLE
    for kind, judged in ((RowKind.MARK, ~tabled), (RowKind.TABLE, tabled)):
        fitted_on = train.take(train["kind"] == kind)
        head = fit_head(_reference_design(fitted_on, features), fitted_on.won)
        chances[judged] = _reference_design(test.take(judged), features).chances(head)
    return chances


def _reference_design(sample: Sample, features: LeadFeatures) -> Design:
    x = design_matrix(reference_states(sample), sample["minute"], features)
    return replace(lead_design(x, column_names(features)), prior_sd=_REFERENCE_SD)
