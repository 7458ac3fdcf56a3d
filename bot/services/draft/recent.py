"""What players picked in their latest ranked games, as far as the quota allows. None is stored."""

import asyncio
from collections.abc import Awaitable, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import TypeVar

from bot.riot.api import RiotApi
from bot.riot.urgency import Priority, Urgency
from bot.runtime.asker import asking_member
from bot.runtime.clock import Clock
from bot.runtime.expiring import Expiring
from bot.services.draft.mastery import RecentPick
from bot.services.games.matches import read_reply
from bot.services.games.players import Located
from models.errors import ExplainedError
from models.records.riot_match import read_match

T = TypeVar("T")

# For calls that only improve an answer. They leave the last of the quota to those that make one.
OPTIONAL = Urgency(Priority.REPEAT, 2.5)
_OPTIONAL_S = 3.5  # quota and reply together

# With the calls that find five players, this is two thirds of a member's share of a personal key.
_MOST_DOWNLOADS, _QUOTA_WINDOW_S = 25, 120
_MOST_A_PLAYER = 10
_RECENT_S = 30 * 86_400
_REMEMBERED_S = 600  # so that scouting again, after a typo, costs no downloads


async def if_quick(call: Awaitable[T], seconds: float = _OPTIONAL_S) -> T | None:
    """Gives up on an OPTIONAL call that fails or is slow."""
    try:
        async with asyncio.timeout(seconds):
            return await call
    except (ExplainedError, TimeoutError):
        return None


@dataclass
class RecentGames:
    riot: RiotApi
    clock: Clock

    def __post_init__(self) -> None:
        self._picks = Expiring[str, dict[str, RecentPick]](self.clock)  # by match, then PUUID
        self._downloads = Expiring[int | None, int](self.clock)  # by member

    async def picks(self, players: Sequence[Located]) -> list[list[RecentPick]]:
        """Returns each player's picks, newest first. Trouble only makes the lists shorter."""
        histories = await asyncio.gather(*map(self._history, players))
        # Everybody's newest game comes before anybody's second, and a shared game counts for all.
        in_turn = dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*histories))))
        unread = [each for each in list(in_turn)[:_MOST_DOWNLOADS] if not self._picks.get(each)]
        await asyncio.gather(*(if_quick(self._download(each)) for each in self._afforded(unread)))
        return [
            [pick for each in history if (pick := (self._picks.get(each) or {}).get(player.puuid))]
            for player, history in zip(players, histories, strict=True)
        ]

    async def _history(self, player: Located) -> list[str]:
        if not player.puuid:
            return []
        since = self.clock.now() - _RECENT_S
        call = self.riot.match_ids(
            *player, OPTIONAL, count=_MOST_A_PLAYER, ranked=True, start_time=since
        )
        return await if_quick(call) or []

    def _afforded(self, match_ids: list[str]) -> list[str]:
        member = asking_member.get()
        spent = self._downloads.get(member) or 0
        if afforded := match_ids[: _MOST_DOWNLOADS - spent]:
            self._downloads.set(member, spent + len(afforded), _QUOTA_WINDOW_S)
        return afforded

    async def _download(self, match_id: str) -> None:
        game, people = await read_reply(read_match, await self.riot.match(match_id, OPTIONAL))
        picks = {p.slot: RecentPick(p.champion, p.role) for p in game.players if p.role is not None}
        by_puuid = {each.puuid: picks[each.slot] for each in people if each.slot in picks}
        self._picks.set(match_id, by_puuid, _REMEMBERED_S)
