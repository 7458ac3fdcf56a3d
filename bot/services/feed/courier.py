"""Delivers the posts that feeds are owed, each of them once."""

import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.app import App
from bot.riot.urgency import BATCH
from bot.services.feed.schedule import FRESH_FOR
from bot.services.references import MatchReference
from bot.store.feeds import Owed
from models.errors import ExplainedError
from models.records.sides import Side

log = logging.getLogger(__name__)

_RETRY_SECONDS = 60
_CHANNEL_RETRY_SECONDS = 300
_REMEMBERED_SECONDS = 86_400


class ChannelError(ExplainedError):
    """The feed's channel refuses posts until an admin acts."""


@dataclass(frozen=True)
class Post:
    guild_id: int
    channel_id: int
    match: MatchReference  # stored with its timeline, and with the slot to tell it for
    members: dict[int, int]  # slot → member id
    # When an earlier try began. It may have arrived unrecorded, so look before posting again.
    first_sent_at: float | None


Send = Callable[[Post], Awaitable[None]]


class Courier:
    def __init__(self, app: App, send: Send) -> None:
        self._app = app
        self._send = send
        self._feeds = app.feeds

    async def deliver_due(self) -> None:
        """A post that fails is tried again later, and holds up no other."""
        clock = self._app.clock
        for owed in await self._feeds.due(clock.now()):
            try:
                await self._deliver(owed)
            except ChannelError as error:
                await self._feeds.set_trouble(owed.guild_id, str(error))
                await self._feeds.postpone(owed, clock.now() + _CHANNEL_RETRY_SECONDS)
            except Exception as error:
                if not isinstance(error, ExplainedError):
                    log.exception("The feed could not post %s", owed.match_id)
                await self._feeds.postpone(owed, clock.now() + _RETRY_SECONDS)

    async def _deliver(self, owed: Owed) -> None:
        clock = self._app.clock
        members = await self._feeds.players(owed)  # none, if they have unlinked since
        if not members or owed.ended_at < clock.now() - FRESH_FOR:
            await self._feeds.settle(owed)
            return
        await self._app.games.with_timeline(owed.match_id, BATCH)
        match = MatchReference(owed.match_id, _told_for(list(members)))
        await self._feeds.mark_sending(owed, clock.now())
        await self._send(Post(owed.guild_id, owed.channel_id, match, members, owed.first_sent_at))
        await self._feeds.mark_posted(owed, clock.now())
        await self._feeds.prune(clock.now() - _REMEMBERED_SECONDS)


def _told_for(slots: list[int]) -> int:
    """The first player of the side that has the most members."""
    sides = Counter(map(Side.of_slot, slots))
    return max(slots, key=lambda slot: sides[Side.of_slot(slot)])
