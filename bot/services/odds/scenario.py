"""A state to play with: described or taken from a game, then nudged."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from bot.runtime.worker import compute
from bot.services.games.league import Games
from bot.services.models import ModelShelf
from bot.store.season import SeasonStore
from models.errors import ExplainedError
from models.league.patch import UNKNOWN_PATCH, Patch
from models.league.sides import Side
from models.records.eligibility import require, why_not_rift
from models.records.game import Game
from models.story.story import StoryModels
from models.winchance.draft_edge import edge_by_length
from models.winchance.leads import WEIGHED, Shown, possible_leads, require_possible, with_more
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
    patch: Patch
    shown: Shown

    def nudged(self, scenario: Scenario, lead: str, direction: int) -> Scenario | None:
        """Go one step further, or None if that cannot be. A buff changes hands in one step."""
        held = next(round(term.value) for term in self.odds.terms if term.lead == lead)
        count = direction - held if lead in _BUFFS else direction
        steps = scenario.steps | {lead: scenario.steps.get(lead, 0) + count}
        possible = (
            abs(held + count) <= possible_leads(self.odds.minute, self.patch, self.shown)[lead]
        )
        if count and possible and abs(steps[lead]) <= _MOST_STEPS:
            return replace(scenario, steps=steps)
        return None


@dataclass
class Scenarios:
    games: Games
    models: ModelShelf
    season: SeasonStore

    async def require_possible(self, scenario: Scenario) -> None:
        """Refuse a described state that no game could have."""
        shown = await self.season.shown()
        require_possible(scenario.ms / 60_000, scenario.given, UNKNOWN_PATCH, shown)

    async def outlook(self, scenario: Scenario) -> Outlook:
        await self.models.usable("winchance")
        models, game = await self.models.for_stories(), None
        if scenario.match_id:
            game = await self.games.with_timeline(scenario.match_id)
        shown = await self.season.shown(game.patch if game else UNKNOWN_PATCH)
        return await compute(outlook_of, scenario, game, models, shown)


def outlook_of(scenario: Scenario, game: Game | None, models: StoryModels, shown: Shown) -> Outlook:
    weights, minute = models.winchance, scenario.ms / 60_000
    if weights is None:
        raise ExplainedError("curve_withheld")
    require(why_not_rift(game) if game else None)
    if game and game.timeline:
        patch, known = game.patch, set(WEIGHED)
        draft = edge_by_length(models.draft, game)
        state = states_at(game.timeline, patch, np.array([scenario.ms]), draft)[0].astype(float)
        state *= 1 if scenario.side is Side.BLUE else -1
    else:
        patch, known = UNKNOWN_PATCH, set(scenario.given)
        state = described(weights, minute, scenario.given, patch, shown)
    unnudged = odds_of(weights, state, known, minute, patch, scenario.side)
    if not any(scenario.steps.values()):
        return Outlook(unnudged, unnudged, patch, shown)
    state = with_more(state, scenario.steps, minute, patch, shown)
    known |= scenario.steps.keys() & set(_BUFFS)
    return Outlook(
        odds_of(weights, state, known, minute, patch, scenario.side), unnudged, patch, shown
    )
