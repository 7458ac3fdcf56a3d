"""What a player would ask of a play: had it gone the other way, what then?"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from itertools import combinations, starmap
from typing import NamedTuple

from models.league.sides import TEAM_SIZE, Side
from models.records.timeline import Event, Kind
from models.story.places import same_fight
from models.winchance.scenario import Sandbox, Scenario


class Prize(Enum):
    ELDER = auto()
    BARON = auto()
    FIGHT = auto()
    PICKS = auto()  # kills of which no two were in one fight
    DRAKE = auto()
    NOTHING = auto()  # the play does not happen


class Alternative(NamedTuple):
    prize: Prize
    steps: dict[str, int]  # the leads that the side that lost the play takes, from its start
    score: tuple[int, int] = (0, 0)  # a fight's kills, the winner's first


class WeighedAlternative(NamedTuple):
    alternative: Alternative
    chance: float
    scenario: Scenario  # which shows the working


class WhatIf(NamedTuple):
    """Chances are those of `side`."""

    side: Side
    ms: int
    before: float
    after: float
    answers: list[WeighedAlternative]  # at least one

    @property
    def was_gain(self) -> bool:
        return self.after >= self.before


def what_if(sandbox: Sandbox, start: Scenario, end_ms: int) -> WhatIf:
    """Weigh the play between a game's state and `end_ms`, had the other side won it."""

    def chance(scenario: Scenario) -> float:
        return sandbox.outlook(scenario).odds.chance

    before, after = chance(start), chance(replace(start, ms=end_ms))
    gainer, sign = (start.side, -1) if after >= before else (start.side.other, 1)
    takedowns = sandbox.game.timeline.takedowns if sandbox.game and sandbox.game.timeline else []
    answers = []
    for each in alternatives([e for e in takedowns if start.ms < e.ms <= end_ms], gainer):
        scenario = replace(start, steps={lead: sign * n for lead, n in each.steps.items()})
        answers.append(WeighedAlternative(each, chance(scenario), scenario))
    return WhatIf(start.side, start.ms + 1, before, after, answers)


def alternatives(events: Sequence[Event], gainer: Side) -> list[Alternative]:
    """Hands the gainer's prizes to the other side, weightiest first. Each includes those before.

    Buildings are no prize: who wins a fight at their own tower does not get one for it.
    """
    took = Counter(event.kind for event in events if event.side == gainer)
    won = took[Kind.KILL]
    kills = [event for event in events if event.kind == Kind.KILL]
    lost = len(kills) - won
    fighting = Prize.FIGHT if any(starmap(same_fight, combinations(kills, 2))) else Prize.PICKS
    margin = max(won - lost, 0)
    prizes = [
        Alternative(Prize.ELDER, {"elder": min(took[Kind.ELDER], 1)}),
        Alternative(Prize.BARON, {"baron": min(took[Kind.BARON], 1)}),
        Alternative(fighting, {"kills": margin, "dead": min(margin, TEAM_SIZE)}, (won, lost)),
        Alternative(Prize.DRAKE, {"dragons": min(took[Kind.DRAKE], 1)}),
    ]
    found: list[Alternative] = []
    for each in prizes:
        if any(each.steps.values()):
            found.append(each._replace(steps=(found[-1].steps if found else {}) | each.steps))
    return found or [Alternative(Prize.NOTHING, {})]
