"""A server's week, from what its feed recorded, and when it is posted. It makes no Riot call."""

from dataclasses import dataclass
from datetime import datetime

from bot.runtime.clock import Clock
from bot.store.digests import DigestPlan, DigestStore
from bot.store.ranks import RankStore
from bot.store.results import ResultStore
from models.errors import ExplainedError
from models.league.modes import RANKED_QUEUES
from models.league.ranks import READ_WITHIN_SECONDS, climb_of
from models.league.weeks import Weekly, zone_of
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
        if not (results := await self.results.between(guild_id, start, end)):
            return None
        ladders = {
            (r.member_id, r.account_id, r.queue) for r in results if r.queue in RANKED_QUEUES
        }
        climbs = []
        for member_id, account_id, queue in sorted(ladders):
            ends = [r.ended_at for r in results if (r.account_id, r.queue) == (account_id, queue)]
            readings = await self.ranks.readings(account_id, queue)
            # By the games, so that a rank that is read after the week's end counts with its game.
            since, until = ends[0] - READ_WITHIN_SECONDS, max(end, ends[-1] + READ_WITHIN_SECONDS)
            if climb := climb_of(readings, since, until, len(ends)):
                climbs.append(Climber(member_id, queue, climb))
        return Digest(start, end, results, climbs)
