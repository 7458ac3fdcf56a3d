"""Carries weights between draft models that number their champions, patches and traits apart."""

from dataclasses import replace

import numpy as np
import scipy

from models.draft.model.counts import DraftCounts, grown
from models.draft.model.features import Features
from models.draft.model.form import Arrays
from models.learning.weights import Array, Weights


def with_news_of(source: DraftCounts, own: DraftCounts, games_counted: float) -> DraftCounts:
    """Add the source's champions and patches, and take its traits, turned to match our own.

    A champion that is new to us takes its pick rates as from `games_counted` of the source's games.
    """
    champions, patches = (
        np.r_[ours, np.setdiff1d(theirs, ours)]
        for ours, theirs in ((own.champions, source.champions), (own.patches, source.patches))
    )
    move, new = _moving(source.champions, champions), slice(len(own.champions), None)
    traits, known = move @ source.traits, np.isin(champions, source.champions)
    traits = traits @ _turning(traits[: new.start], own.traits)
    traits[~known] = own.traits[~known[: new.start]]
    return replace(
        own,
        champions=champions,
        patches=patches,
        items=source.items,
        picks=np.c_[own.picks, source.picks @ move[new].T],
        recent_picks=np.c_[own.recent_picks, 2 * games_counted * source.pick_rates @ move[new].T],
        pairs=grown(own.pairs, (len(own.pairs), len(champions), len(champions))),
        measured=move @ source.measured,
        stats=move @ source.stats,
        builds=(move @ source.builds).astype(source.builds.dtype),
        traits=traits.astype(np.float32),
    )


def realigned(source: Weights, counts: DraftCounts) -> Arrays:
    """Give each term's means, laid out for `counts`. What the source never saw is zero."""
    theirs = DraftCounts.of(source)
    champions = _moving(theirs.champions, counts.champions)
    patches = _moving(theirs.patches, counts.patches)
    traits = _turning(champions @ theirs.traits, counts.traits).T

    def change(old: Array, new: Array) -> Array:
        """Map one side of a term: it has a column for each trait, champion or patch, or others."""
        if new is counts.traits:
            return traits
        for move in (champions, patches):
            if (*new.shape, *old.shape) == (len(move), len(move), len(move.T), len(move.T)):
                return move
        return np.eye(new.shape[-1])

    old_terms = Features(theirs).terms
    return {
        name: change(old_terms[name].left, term.left)
        @ source.tables[f"mean.{name}"].astype(float)
        @ change(old_terms[name].right, term.right).T
        for name, term in Features(counts).terms.items()
    }


def _moving(old_ids: Array, new_ids: Array) -> Array:
    return (new_ids[:, None] == old_ids).astype(float)


def _turning(traits: Array, like: Array) -> Array:
    if not (traits.any() and like.any()) or np.array_equal(traits, like):
        return np.eye(traits.shape[1])
    return scipy.linalg.orthogonal_procrustes(traits, like)[0]
