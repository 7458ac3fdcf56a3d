"""A story's moment, had it gone the other way."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.runtime.worker import compute
from bot.services.games.league import Games
from bot.services.models import ModelShelf
from bot.services.odds.scenario import Scenario, outlook_of
from bot.store.season import SeasonStore
from models.league.sides import Side
from models.records.game import Game
from models.story.alternatives import Alternative, alternatives
from models.story.story import StoryModels
from models.winchance.leads import Shown


class Answer(NamedTuple):
    alternative: Alternative
    chance: float
    scenario: Scenario  # which shows the working


class WhatIf(NamedTuple):
    """Chances are those of `side`."""

    side: Side
    ms: int
    before: float
    after: float
    answers: list[Answer]  # at least one

    @property
    def was_gain(self) -> bool:
        return self.after >= self.before


@dataclass
class WhatIfs:
    games: Games
    models: ModelShelf
    season: SeasonStore

    async def of_moment(self, match_id: str, side: Side, start_ms: int, end_ms: int) -> WhatIf:
        await self.models.usable("winchance")
        models, game = await self.models.for_stories(), await self.games.with_timeline(match_id)
        shown = await self.season.shown(game.patch)
        return await compute(_what_if, game, models, shown, side, start_ms, end_ms)


def _what_if(
    game: Game, models: StoryModels, shown: Shown, side: Side, start_ms: int, end_ms: int
) -> WhatIf:
    def chance(scenario: Scenario) -> float:
        return outlook_of(scenario, game, models, shown).odds.chance

    start = Scenario(start_ms, side, match_id=game.match_id)
    before, after = chance(start), chance(replace(start, ms=end_ms))
    gainer, sign = (side, -1) if after >= before else (side.other, 1)
    takedowns = game.timeline.takedowns() if game.timeline else []
    answers = []
    for each in alternatives([e for e in takedowns if start_ms < e.ms <= end_ms], gainer):
        scenario = replace(start, steps={lead: sign * n for lead, n in each.steps.items()})
        answers.append(Answer(each, chance(scenario), scenario))
    return WhatIf(side, start_ms + 1, before, after, answers)
