"""A state to play with: described or taken from a game, then nudged."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from models.league.patch import UNKNOWN_PATCH
from models.league.sides import Side
from models.learning.weights import Weights
from models.records.game import Game
from models.winchance.draft_edge import edge_by_length
from models.winchance.leads import WEIGHED, Shown, possible_leads, with_more
from models.winchance.odds import Odds, described, odds_of
from models.winchance.replay import states_at

_BUFFS = ("baron", "elder")
_MOST_STEPS = 50


@dataclass(frozen=True)
class Scenario:
    ms: int
    side: Side = Side.BLUE
    given: dict[str, int] = field(default_factory=dict)
    match_id: str | None = None  # the state is this game's, and nothing is given
    steps: dict[str, int] = field(default_factory=dict)


class Outlook(NamedTuple):
    odds: Odds
    unnudged: Odds
    largest: dict[str, float]  # that each lead can be

    def nudged(self, scenario: Scenario, lead: str, direction: int) -> Scenario | None:
        """Go one step further, or None if that cannot be. A buff changes hands in one step."""
        held = next(round(term.value) for term in self.odds.terms if term.lead == lead)
        count = direction - held if lead in _BUFFS else direction
        steps = scenario.steps | {lead: scenario.steps.get(lead, 0) + count}
        if count and abs(held + count) <= self.largest[lead] and abs(steps[lead]) <= _MOST_STEPS:
            return replace(scenario, steps=steps)
        return None


@dataclass(frozen=True)
class Sandbox:
    """Weighs the scenarios of one game or, with no game, those that people describe."""

    weights: Weights
    shown: Shown
    game: Game | None = None
    draft_weights: Weights | None = None

    def outlook(self, scenario: Scenario) -> Outlook:
        minute, side, game = scenario.ms / 60_000, scenario.side, self.game
        if game and game.timeline:
            patch, known = game.patch, set(WEIGHED)
            draft = edge_by_length(self.draft_weights, game)
            state = states_at(game.timeline, patch, np.array([scenario.ms]), draft)[0].astype(float)
            state *= 1 if side is Side.BLUE else -1
        else:
            patch, known = UNKNOWN_PATCH, set(scenario.given)
            state = described(self.weights, minute, scenario.given, patch, self.shown)
        odds = unnudged = odds_of(self.weights, state, known, minute, patch, side)
        if any(scenario.steps.values()):
            state = with_more(state, scenario.steps, minute, patch, self.shown)
            known |= scenario.steps.keys() & set(_BUFFS)
            odds = odds_of(self.weights, state, known, minute, patch, side)
        return Outlook(odds, unnudged, possible_leads(minute, patch, self.shown))
