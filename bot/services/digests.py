"""A server's week, from what its feed recorded, and when it is posted. It makes no Riot call."""

import math
from bisect import bisect
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from bot.runtime.clock import Clock
from bot.store.digests import DigestPlan, DigestStore
from bot.store.ranks import RankStore
from bot.store.results import ResultStore
from models.errors import ExplainedError
from models.league.modes import RANKED_QUEUES
from models.league.platforms import zone_of
from models.league.ranks import READ_WITHIN_SECONDS, climb_of
from models.league.weeks import Weekly
from models.story.digest import Climber, Digest

_WEEK_SECONDS = 7 * 86_400


def weekly(plan: DigestPlan) -> Weekly | None:
    """Gives when the digest is posted, or None while it is off."""
    zone = plan.zone or zone_of(plan.platform)
    return None if plan.day is None else Weekly(plan.day, plan.hour, zone)


@dataclass
class Digests:
    store: DigestStore
    results: ResultStore
    ranks: RankStore
    clock: Clock

    async def plan(self, guild_id: int) -> DigestPlan:
        for plan in await self.store.plans(guild_id):
            return plan
        raise ExplainedError("digest_needs_feed")

    async def reschedule(self, plan: DigestPlan) -> None:
        await self.store.set_time(plan, self.clock.now())

    async def next_time(self, guild_id: int) -> datetime | None:
        """In the digest's own zone, or None while it is off."""
        plan = await self.plan(guild_id)
        when = weekly(plan)
        return when.latest(max(self.clock.now(), plan.done_until), 1) if when else None

    async def last_seven_days(self, guild_id: int) -> Digest:
        await self.plan(guild_id)
        now = self.clock.now()
        if digest := await self.between(guild_id, now - _WEEK_SECONDS, now):
            return digest
        raise ExplainedError("empty_week")

    async def between(self, guild_id: int, start: float, end: float) -> Digest | None:
        """Sums up the games that ended then, if there were any."""
        since_start = await self.results.between(guild_id, start, math.inf)
        if not (results := [each for each in since_start if each.ended_at <= end]):
            return None
        ladders = defaultdict(list)
        for each in since_start:
            if each.queue in RANKED_QUEUES:
                ladders[each.member_id, each.account_id, each.queue].append(each.ended_at)
        climbs = []
        for (member_id, account_id, queue), ends in ladders.items():
            # From within the week's first game to within the next week's: a rank may be read late.
            games = bisect(ends, end)
            within = [at - READ_WITHIN_SECONDS for at in (*ends, math.inf)]
            readings = await self.ranks.readings(account_id, queue)
            if games and (climb := climb_of(readings, within[0], within[games], games)):
                climbs.append(Climber(member_id, queue, climb))
        return Digest(start, end, results, climbs)
