"""Posts each server's weekly digest, once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import date

from bot.jobs.feed.poster import ChannelError
from bot.jobs.scheduler import Job
from bot.riot.key import KeyKind
from bot.riot.keyring import Keyring
from bot.runtime.clock import Clock
from bot.services.admissions import Admissions
from bot.services.digests import Digests, weekly
from bot.store.feeds import DigestPlan, FeedStore
from models.story.digest import Digest

log = logging.getLogger(__name__)

_CATCHING_UP_SECONDS = 300  # for the feed to find the games that it missed
_FINDING_A_GAME_SECONDS = 600  # a game that ends later than this before a digest is in the next
# A change of region moves the hour by up to a day, which must not bring the same digest again.
_QUIET_SECONDS = 2 * 86_400


@dataclass(frozen=True)
class DigestPost:
    plan: DigestPlan
    day: date  # on which it was due
    digest: Digest


SendDigest = Callable[[DigestPost], Awaitable[None]]


@dataclass
class DigestPoster:
    digests: Digests
    feeds: FeedStore
    admissions: Admissions
    keys: Keyring
    clock: Clock
    send: SendDigest

    @property
    def job(self) -> Job:
        return Job(self._step, every=60, first_after=_CATCHING_UP_SECONDS)

    async def _step(self) -> float | None:
        if await self._key_is_rejected():
            while await self._key_is_rejected():  # the week would lack the games since
                await self.clock.sleep(60)
            return _CATCHING_UP_SECONDS
        plans = await self.feeds.digest_plans()
        await asyncio.gather(*(self._try(p) for p in plans if self.admissions.covers(p.guild_id)))
        return None

    async def _key_is_rejected(self) -> bool:
        return (await self.keys.state(KeyKind.LEAGUE)).rejected_since is not None

    async def _try(self, plan: DigestPlan) -> None:
        try:
            await self._post_if_due(plan)
        except ChannelError as error:
            await self.feeds.set_trouble(plan.guild_id, error.reason)
        except Exception:
            log.exception("A digest was not posted, and is tried again in a minute")

    async def _post_if_due(self, plan: DigestPlan) -> None:
        """Post the latest whole week. One that a long outage passed over is left out."""
        now = self.clock.now()
        if (when := weekly(plan)) is None:
            return
        previous, due = when.latest(now, -1), when.latest(now)
        if due.timestamp() <= plan.done_until:
            return
        start, end = (at.timestamp() - _FINDING_A_GAME_SECONDS for at in (previous, due))
        if digest := await self.digests.between(plan.guild_id, start, end):
            await self.feeds.mark_digest_sending(plan.guild_id, now)
            await self.send(DigestPost(plan, due.date(), digest))
        await self.feeds.mark_digest_done(plan.guild_id, due.timestamp() + _QUIET_SECONDS)
