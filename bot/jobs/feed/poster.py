"""Delivers the queued posts, each of them once."""

import logging
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass

from bot.jobs.feed.ranks import RankReader
from bot.jobs.feed.schedule import FRESH_FOR
from bot.parsing.references import MatchReference
from bot.runtime.clock import Clock
from bot.runtime.worker import compute
from bot.services.stories import Stories
from bot.store.feeds import FeedStore, QueuedPost
from bot.store.results import ResultStore
from models.errors import ExplainedError
from models.league.ranks import RankNews
from models.records.game import Game
from models.story.digest import highlights_of
from models.story.result import GameResult, teams_of
from models.story.story import Story

log = logging.getLogger(__name__)

_RETRY_SECONDS = 60
_CHANNEL_RETRY_SECONDS = 300


class ChannelError(ExplainedError):
    """The feed's channel refuses posts until an admin acts."""


@dataclass(frozen=True)
class Post:
    guild_id: int
    channel_id: int
    story: Story | GameResult  # about one of the members
    members: dict[int, int]  # slot → member id
    ranks: dict[int, RankNews]  # by slot
    # When an earlier try began. It may have arrived unrecorded, so look before posting again.
    first_sent_at: float | None


Send = Callable[[Post], Awaitable[None]]


@dataclass
class Poster:
    feeds: FeedStore
    results: ResultStore
    stories: Stories
    ranks: RankReader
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
        is_fresh = queued.ended_at >= self.clock.now() - FRESH_FOR
        if not is_fresh or not (post := await self._prepared(queued)):
            await self.feeds.settle(queued)
            return
        await self.feeds.mark_sending(queued, self.clock.now())
        await self.send(post)
        await self.feeds.mark_posted(queued, self.clock.now())

    async def _prepared(self, queued: QueuedPost) -> Post | None:
        """Make the post, or give None if every member has unlinked since, or left the game."""
        if not (slots := set(await self.feeds.players(queued))):
            return None
        story = await self.stories.for_feed(MatchReference(queued.match_id))
        if isinstance(story, Story):
            slots = {slot for slot in slots if not story.left(slot)}  # who are never named
            highlights = await compute(highlights_of, story, slots)
            await self.results.add_highlights(queued.match_id, highlights)
        ranks = await self.ranks.news(story.game, slots, by=queued.held_until)
        still_linked = await self.feeds.players(queued)
        if not (members := {slot: who for slot, who in still_linked.items() if slot in slots}):
            return None
        story = story.about(_told_for(story.game, members))
        return Post(queued.guild_id, queued.channel_id, story, members, ranks, queued.first_sent_at)


def _told_for(game: Game, slots: Collection[int]) -> int:
    """Choose the first member of the team that has the most, or of the better among equals."""
    return max(([s for s in slots if s in team.slots] for team in teams_of(game)), key=len)[0]
