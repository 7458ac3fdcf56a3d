"""Whether somebody belongs to an admitted server, wherever they ask from."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from bot.runtime.asker import NoPermitError
from bot.runtime.clock import Clock
from bot.runtime.shared_work import SingleFlight
from bot.services.admissions import Admissions
from bot.store.links import LinkStore

TRUSTED_SECONDS = 600
GUESSES_A_MINUTE = 60

_MOST_ANSWERS = 5_000
_SEARCH_SECONDS = 8

IsMember = Callable[[int, int], Awaitable[bool | None]]
"""Asks Discord about a server and a user. None if it does not say."""


class _Answer(NamedTuple):
    is_member: bool
    at: float


@dataclass
class Membership:
    admissions: Admissions
    links: LinkStore
    clock: Clock
    is_member: IsMember

    def __post_init__(self) -> None:
        self._answers: OrderedDict[tuple[int, int], _Answer] = OrderedDict()  # oldest first
        self._guessed_at: deque[float] = deque(maxlen=GUESSES_A_MINUTE)
        self._searches = SingleFlight()

    def saw(self, guild_id: int | None, user_id: int) -> None:
        """Note that whoever asks from inside a server is a member of it."""
        if guild_id and guild_id in self.admissions.standings:
            self._remember(guild_id, user_id, is_member=True)

    async def require(self, guild_id: int | None, user_id: int) -> None:
        """Raise a NoPermitError unless the user, who asks from `guild_id`, may spend the key."""
        admitted = self.admissions.admitted
        if admitted is None or guild_id in admitted:
            return
        if any(self._recalled(each, user_id) for each in admitted):
            return
        try:
            async with asyncio.timeout(_SEARCH_SECONDS):
                await self._searches.run(user_id, partial(self._search, admitted, user_id))
        except TimeoutError:
            raise NoPermitError("key_permit_unknown") from None

    async def _search(self, admitted: frozenset[int], user_id: int) -> None:
        """Ask Discord. Only guesses are rationed, so strangers cannot crowd out a known member."""
        known = await self.links.servers(user_id) | {
            each
            for each in admitted
            if (answer := self._answers.get((each, user_id))) and answer.is_member
        }
        for guild_id in sorted(admitted, key=lambda each: each not in known):
            if self._recalled(guild_id, user_id) is None and (guild_id in known or self._guess()):
                if (is_member := await self.is_member(guild_id, user_id)) is not None:
                    self._remember(guild_id, user_id, is_member=is_member)
                if is_member:
                    return
        is_stranger = all(self._recalled(each, user_id) is False for each in admitted)
        raise NoPermitError("key_not_permitted" if is_stranger else "key_permit_unknown")

    def _guess(self) -> bool:
        """Take one of this minute's guesses, if one is left."""
        now = self.clock.now()
        if len(self._guessed_at) == GUESSES_A_MINUTE and 0 <= now - self._guessed_at[0] < 60:
            return False
        self._guessed_at.append(now)
        return True

    def _recalled(self, guild_id: int, user_id: int) -> bool | None:
        answer = self._answers.get((guild_id, user_id))
        if answer and 0 <= self.clock.now() - answer.at < TRUSTED_SECONDS:
            return answer.is_member
        return None

    def _remember(self, guild_id: int, user_id: int, *, is_member: bool) -> None:
        self._answers[guild_id, user_id] = _Answer(is_member, self.clock.now())
        self._answers.move_to_end((guild_id, user_id))
        if len(self._answers) > _MOST_ANSWERS:
            self._answers.popitem(last=False)
