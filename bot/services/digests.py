"""A server's week, from what its feed recorded, and when it is posted. It makes no Riot call."""

import math
from bisect import bisect
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from bot.runtime.clock import DAY, Clock
from bot.store.feeds import DigestPlan, FeedStore
from bot.store.ranks import RankStore
from bot.store.results import ResultStore
from models.errors import ExplainedError
from models.league.modes import RANKED_QUEUES
from models.league.platforms import zone_of
from models.league.ranks import READ_WITHIN_SECONDS, climb_of
from models.league.weeks import Weekly
from models.story.digest import Climber, Digest

OFF = -1  # in place of a day


def weekly(plan: DigestPlan) -> Weekly | None:
    """Give when the digest is posted, or None while it is off."""
    zone = plan.zone or zone_of(plan.platform)
    return None if plan.day is None else Weekly(plan.day, plan.hour, zone)


@dataclass
class Digests:
    feeds: FeedStore
    results: ResultStore
    ranks: RankStore
    clock: Clock

    async def plan(self, guild_id: int) -> DigestPlan:
        for plan in await self.feeds.digest_plans(guild_id):
            return plan
        raise ExplainedError("digest_needs_feed")

    async def reschedule(
        self, guild_id: int, day: int | None, hour: int | None = None, zone: str | None = None
    ) -> datetime | None:
        """Change whichever are given, and give the next digest's time."""
        plan = await self.plan(guild_id)
        wanted = plan._replace(
            day=plan.day if day is None else None if day == OFF else day,
            hour=plan.hour if hour is None else hour,
            zone=zone or plan.zone,
        )
        if wanted != plan:
            await self.feeds.set_digest_time(wanted, self.clock.now())
        return await self.next_time(guild_id)

    async def next_time(self, guild_id: int) -> datetime | None:
        """Give the next digest's time in its own zone, or None while it is off."""
        plan = await self.plan(guild_id)
        when = weekly(plan)
        return when.latest(max(self.clock.now(), plan.done_until), 1) if when else None

    async def last_seven_days(self, guild_id: int) -> Digest:
        await self.plan(guild_id)
        now = self.clock.now()
        if digest := await self.between(guild_id, now - 7 * DAY, now):
            return digest
        raise ExplainedError("empty_week")

    async def between(self, guild_id: int, start: float, end: float) -> Digest | None:
        """Sum up the games that ended then, if there were any."""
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
