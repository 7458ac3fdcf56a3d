"""The three forms of the draft model: who wins, how that shifts with length, and gold at 15."""

from functools import cached_property
from itertools import combinations, product
from typing import Final

import numpy as np

from models.draft.model.counts import DraftCounts
from models.draft.model.form import Form, Grid, Link, WeightBlock
from models.draft.model.keys import CONSTANT, DUOS, LENGTH, LENGTHS, PATCH, SIGNS, TIER
from models.league.ranks import TIERS
from models.league.sides import SLOTS, TEAM_SIZE, Side, opposite, role_of, slot_of
from models.learning.weights import Array

STRETCH = "stretch"  # the head that says how much more the draft counts in a short game
GOLD_ORIGIN, GOLD_UNIT = 5000, 1000  # the gold form's zero and unit

_ROLES = range(TEAM_SIZE)
_DRIFT_KEPT_A_PATCH = 0.93


def _ones(size: int) -> Array:
    return np.ones((size, 1), np.float32)


def _each(size: int) -> Array:
    return np.eye(size, dtype=np.float32)


def _by_slot(table: str, context: int) -> list[Link]:
    return [Link(table, role_of(slot), context, slot, sign) for slot, sign in enumerate(SIGNS)]


class Features:
    """A term's number is its prior standard deviation: log-odds, or thousands of gold.

    Stored weights are keyed by the terms' names.
    """

    def __init__(self, counts: DraftCounts) -> None:
        self._size = len(counts.champions)
        self._patches = len(counts.patches)
        self._champion, self._anyone = _each(self._size), _ones(self._size)
        self._traits = counts.traits
        self._habits = _habits(counts.picks)
        self._always = _ones(self._patches)
        self._drift, self._drift_sd = _drift(counts.patches)
        ranks = np.r_[0, np.linspace(-1.25, 1, len(TIERS))]
        self._rank = ranks[:, None].astype(np.float32)
        # How many values each key after the slots can take.
        self.context_sizes = self._patches, len(ranks), len(LENGTHS), 1

    @property
    def terms(self) -> dict[str, WeightBlock]:
        return self.win.terms | self.length.terms | self.gold.terms

    @cached_property
    def win(self) -> Form:
        size, champion, traits, always = self._size, self._champion, self._traits, self._always
        tiers, drift, drift_sd, rank = len(self._rank), self._drift, self._drift_sd, self._rank
        grids = {
            "side": Grid((1, self._patches, tiers)),
            "patch": Grid((TEAM_SIZE, self._patches, size)),
            "tier": Grid((TEAM_SIZE, tiers, size)),
            "lane": Grid((TEAM_SIZE, size, size), mirror=-1),
            "enemy": Grid((1, size, size), mirror=-1),
            "duo": Grid((len(DUOS), size, size)),
            "ally": Grid((1, size, size), mirror=1),
        }
        terms: Final = {
            "side": WeightBlock("side", always, _ones(tiers), 0.1),
            "side drift": WeightBlock("side", drift, _ones(tiers), 0.05 * drift_sd),
            "side on patch": WeightBlock("side", _each(self._patches), _ones(tiers), 0.025),
            "champion": WeightBlock("patch", always, champion, 0.025),
            "role": WeightBlock("patch", always, champion, 0.025, TEAM_SIZE),
            "habit": WeightBlock("patch", always, self._habits, 0.05),
            "traits in role": WeightBlock("patch", always, traits, 0.03, TEAM_SIZE),
            "champion drift": WeightBlock("patch", drift, champion, 0.022 * drift_sd),
            "role drift": WeightBlock("patch", drift, champion, 0.02 * drift_sd, TEAM_SIZE),
            "traits drift": WeightBlock("patch", drift, traits, 0.027 * drift_sd, TEAM_SIZE),
            "champion on patch": WeightBlock("patch", _each(self._patches), champion, 0.023),
            "champion by rank": WeightBlock("tier", rank, champion, 0.046),
            "traits by rank": WeightBlock("tier", rank, traits, 0.02, TEAM_SIZE),
            "lane pair": WeightBlock("lane", champion, champion, 0.018, TEAM_SIZE),
            "lane champion and traits": WeightBlock("lane", champion, traits, 0.023),
            "lane traits": WeightBlock("lane", traits, traits, 0.016, TEAM_SIZE),
            "enemy pair": WeightBlock("enemy", champion, champion, 0.02),
            "enemy champion and traits": WeightBlock("enemy", champion, traits, 0.023),
            "enemy traits": WeightBlock("enemy", traits, traits, 0.008),
            "duo pair": WeightBlock("duo", champion, champion, 0.015, len(DUOS)),
            "duo traits": WeightBlock("duo", traits, traits, 0.016, len(DUOS)),
            "ally pair": WeightBlock("ally", champion, champion, 0.007),
            "ally champion and traits": WeightBlock("ally", champion, traits, 0.013),
            "ally traits": WeightBlock("ally", traits, traits, 0.015),
        }
        links = [Link("side", 0, PATCH, TIER), *_by_slot("patch", PATCH), *_by_slot("tier", TIER)]
        links += [Link("lane", role, role, opposite(role)) for role in _ROLES]
        links += [
            Link("enemy", 0, ours, opposite(theirs)) for ours, theirs in product(_ROLES, _ROLES)
        ]
        for side, sign in zip(Side, (1, -1), strict=True):
            team = [slot_of(side, role) for role in _ROLES]
            links += [Link("duo", i, team[a], team[b], sign) for i, (a, b) in enumerate(DUOS)]
            links += [Link("ally", 0, a, b, sign) for a, b in combinations(team, 2)]
        return Form(grids, terms, [links])

    @cached_property
    def length(self) -> Form:
        lengths = len(LENGTHS)
        trend = np.linspace(-1, 1, lengths, dtype=np.float32)[:, None]
        grids = {"side": Grid((1, lengths, 1)), "length": Grid((TEAM_SIZE, lengths, self._size))}
        terms: Final = {
            "side by length": WeightBlock("side", _each(lengths), _ones(1), 0.08),
            "scaling": WeightBlock("length", trend, self._champion, 0.06),
            "scaling in role": WeightBlock("length", trend, self._champion, 0.025, TEAM_SIZE),
            "traits by length": WeightBlock("length", _each(lengths), self._traits, 0.03),
        }
        return Form(
            grids, terms, [[Link("side", 0, LENGTH, CONSTANT), *_by_slot("length", LENGTH)]]
        )

    @cached_property
    def gold(self) -> Form:
        """An output for each slot."""
        size, champion, traits, always = self._size, self._champion, self._traits, self._always
        drift, drift_sd, anyone = self._drift, self._drift_sd, self._anyone
        others = TEAM_SIZE * len(SLOTS)
        grids = {
            "own": Grid((TEAM_SIZE, self._patches, size)),
            "lane": Grid((TEAM_SIZE, size, size)),
            "others": Grid((others, 1, size)),
        }
        terms: Final = {
            "gold base": WeightBlock("own", always, anyone, 2.0, TEAM_SIZE),
            "gold base drift": WeightBlock("own", drift, anyone, 0.25 * drift_sd, TEAM_SIZE),
            "gold champion": WeightBlock("own", always, champion, 0.13),
            "gold role": WeightBlock("own", always, champion, 0.1, TEAM_SIZE),
            "gold habit": WeightBlock("own", always, self._habits, 0.05, TEAM_SIZE),
            "gold traits": WeightBlock("own", always, traits, 0.22, TEAM_SIZE),
            "gold champion drift": WeightBlock("own", drift, champion, 0.065 * drift_sd),
            "gold role drift": WeightBlock("own", drift, champion, 0.11 * drift_sd, TEAM_SIZE),
            "gold opponent": WeightBlock("lane", anyone, champion, 0.06),
            "gold opponent in role": WeightBlock("lane", anyone, champion, 0.05, TEAM_SIZE),
            "gold lane pair": WeightBlock("lane", champion, champion, 0.11, TEAM_SIZE),
            "gold lane champion and traits": WeightBlock("lane", champion, traits, 0.038),
            "gold lane traits and champion": WeightBlock("lane", traits, champion, 0.035),
            "gold lane traits": WeightBlock("lane", traits, traits, 0.045, TEAM_SIZE),
            "gold others": WeightBlock("others", _ones(1), champion, 0.038, others),
            "gold others by traits": WeightBlock("others", _ones(1), traits, 0.036, others),
        }
        return Form(grids, terms, [_gold_links(slot) for slot in range(len(SLOTS))])


def _gold_links(slot: int) -> list[Link]:
    role = role_of(slot)
    links = [Link("own", role, PATCH, slot), Link("lane", role, slot, opposite(slot))]
    for other in set(range(len(SLOTS))) - {slot}:
        seen_as_blue = other if slot < TEAM_SIZE else opposite(other)
        links.append(Link("others", role * len(SLOTS) + seen_as_blue, CONSTANT, other))
    return links


def _habits(picks: Array) -> Array:
    """(roles, champions, 2): how usual the role is for the champion, and it for the role."""
    picks = picks + 1
    role_share = picks / picks.sum(axis=0)
    pick_rate = picks / picks.sum(axis=1, keepdims=True)
    return np.stack(
        [np.log(role_share + 0.01), np.log(100 * pick_rate + 0.01)], -1, dtype=np.float32
    )


def _drift(patches: Array) -> tuple[Array, Array]:
    """A change on one patch fades over the next. Also each change's size, by the gap before it."""
    age = patches[:, None] - patches
    kept = np.where(age >= 0, _DRIFT_KEPT_A_PATCH ** np.abs(age), 0)
    from_previous = np.where(age > 0, kept, 0).max(axis=1, keepdims=True)
    return kept.astype(np.float32), np.sqrt(1 - from_previous**2)
