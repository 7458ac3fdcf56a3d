"""Fetches what /odds and "What if…?" need to weigh a scenario."""

from dataclasses import dataclass

from bot.runtime.worker import compute
from bot.services.games.league import Games
from bot.services.models import ModelShelf
from bot.store.season import SeasonStore
from models.league.patch import UNKNOWN_PATCH
from models.records.eligibility import require, why_not_rift
from models.story.what_if import WhatIf, what_if
from models.winchance.leads import require_possible
from models.winchance.scenario import Outlook, Sandbox, Scenario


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
        sandbox = await self._sandbox(scenario.match_id)
        return await compute(sandbox.outlook, scenario)

    async def what_if(self, start: Scenario, end_ms: int) -> WhatIf:
        return await compute(what_if, await self._sandbox(start.match_id), start, end_ms)

    async def _sandbox(self, match_id: str | None) -> Sandbox:
        weights = (await self.models.usable("winchance")).weights
        if not match_id:
            return Sandbox(weights, await self.season.shown())
        game = await self.games.with_timeline(match_id)
        require(why_not_rift(game))
        shown, draft = await self.season.shown(game.patch), await self.models.weights("draft")
        return Sandbox(weights, shown, game, draft)
