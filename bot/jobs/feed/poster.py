"""Delivers the queued posts, each of them once."""

import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.jobs.feed.schedule import FRESH_FOR
from bot.parsing.references import MatchReference
from bot.riot.errors import WithheldError
from bot.riot.urgency import FEED
from bot.runtime.clock import Clock
from bot.services.games.league import Games, LostGameError
from bot.store.feeds import FeedStore, QueuedPost
from models.errors import ExplainedError
from models.league.sides import Side
from models.records.eligibility import why_no_curve

log = logging.getLogger(__name__)

_RETRY_SECONDS = 60
_CHANNEL_RETRY_SECONDS = 300


class ChannelError(ExplainedError):
    """The feed's channel refuses posts until an admin acts."""


@dataclass(frozen=True)
class Post:
    guild_id: int
    channel_id: int
    match: MatchReference  # stored with any timeline that it needs, and the slot to tell it for
    members: dict[int, int]  # slot → member id
    # When an earlier try began. It may have arrived unrecorded, so look before posting again.
    first_sent_at: float | None


Send = Callable[[Post], Awaitable[None]]


@dataclass
class Poster:
    feeds: FeedStore
    games: Games
    clock: Clock
    send: Send

    async def deliver(self, queued: QueuedPost) -> None:
        """Send the post, or put it off if that fails."""
        try:
            await self._post(queued)
        except ChannelError as error:
            await self.feeds.set_trouble(queued.guild_id, error.reason)
            await self.feeds.postpone(queued, self.clock.now() + _CHANNEL_RETRY_SECONDS)
        except Exception as error:
            if not isinstance(error, ExplainedError):
                log.exception("The feed could not post %s", queued.match_id)
            await self.feeds.postpone(queued, self.clock.now() + _RETRY_SECONDS)

    async def _post(self, queued: QueuedPost) -> None:
        members = await self.feeds.players(queued)  # none, if they have unlinked since
        if not members or queued.ended_at < self.clock.now() - FRESH_FOR:
            await self.feeds.settle(queued)
            return
        if not why_no_curve(game := await self.games.load(queued.match_id, FEED)):
            with suppress(LostGameError, WithheldError):  # it is posted without a curve
                await self.games.add_timeline(game, FEED)
        match = MatchReference(queued.match_id, _told_for(list(members)))
        await self.feeds.mark_sending(queued, self.clock.now())
        await self.send(
            Post(queued.guild_id, queued.channel_id, match, members, queued.first_sent_at)
        )
        await self.feeds.mark_posted(queued, self.clock.now())


def _told_for(slots: list[int]) -> int:
    """Choose the first player of the side that has the most members."""
    sides = Counter(map(Side.of_slot, slots))
    return max(slots, key=lambda slot: sides[Side.of_slot(slot)])
