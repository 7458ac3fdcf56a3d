"""Reads an account's match history, and queues a post for each new game."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.jobs.feed.schedule import FRESH_FOR, RANKS_AWAITED_SECONDS
from bot.riot.api import RiotApi
from bot.riot.errors import ForeignPuuidError, RiotUnavailableError, WithheldError
from bot.riot.urgency import FEED, Priority, Urgency
from bot.runtime.asker import work_began
from bot.runtime.clock import Clock
from bot.runtime.expiring import Expiring
from bot.services.games.league import Games
from bot.services.games.matches import UnpublishedGameError
from bot.services.links import Links
from bot.store.feeds import FeedStore
from bot.store.links import Account
from bot.store.results import ResultStore
from bot.store.watches import SeenMatches, Watch, WatchStore
from models.errors import ExplainedError
from models.league.modes import BOT_QUEUES
from models.records.eligibility import why_not_shown
from models.records.queue_choices import choice_of
from models.story.digest import outcomes_of

_LISTED = 5
_LISTED_AFTER_DOWNTIME = 30
_DIGEST_COVERS_SECONDS = 7 * 86_400
_CONFIRM_EVERY_SECONDS = 6 * 3600
_CONFIRM_RETRY_SECONDS = 900
_REFUSAL_PAUSE_SECONDS = FRESH_FOR // 2  # many 403s get a key banned; longer would lose posts
_CALLS_TO_CONFIRM = 2
_CALLS_A_GAME = 2
# One route answers for every account, and a pause there must not stop the polls on the others.
_UNLESS_BUSY = Urgency(Priority.FEED, 10.0)


@dataclass
class Watcher:
    watches: WatchStore
    feeds: FeedStore
    results: ResultStore
    riot: RiotApi
    games: Games
    links: Links
    clock: Clock

    def __post_init__(self) -> None:
        self._refused = Expiring[int, bool](self.clock)  # by account

    async def poll(self, watch: Watch) -> int:
        """Look for new games. Returns about how many calls that costs, timelines included."""
        now, account = self.clock.now(), watch.account
        work_began.set(now)
        before = await self.watches.begin_poll(account.id, now)
        if self._refused.get(account.id):
            return 0
        calls = 0
        if now >= watch.confirmed_at + _CONFIRM_EVERY_SECONDS:
            calls = _CALLS_TO_CONFIRM
            try:
                account, _ = await self.links.confirm(account, _UNLESS_BUSY)
            except ExplainedError:
                # The history needs no account API, and the stored PUUID is most likely right.
                as_if_at = now - _CONFIRM_EVERY_SECONDS + _CONFIRM_RETRY_SECONDS
                await self.watches.put_off_confirming(account.id, as_if_at)
        with suppress(ForeignPuuidError):
            return calls + await self._read_history(watch, account, before)
        account, _ = await self.links.confirm(account, _UNLESS_BUSY)
        return _CALLS_TO_CONFIRM + await self._read_history(watch, account, before)

    async def _read_history(
        self, watch: Watch, account: Account, before: SeenMatches | None
    ) -> int:
        history = partial(self.riot.match_ids, account.puuid, account.platform, FEED)
        try:
            listed = await history(count=_LISTED)
        except WithheldError:
            self._refused.set(account.id, True, _REFUSAL_PAUSE_SECONDS)
            raise
        now, calls, played_at = self.clock.now(), 1, 0.0
        seen: SeenMatches = dict.fromkeys(listed)
        if watch.in_a_feed and before is not None and len(seen.keys() - before) == _LISTED:
            # All are new, so the digest may be missing more.
            since_at = max(watch.played_at, now - _DIGEST_COVERS_SECONDS)
            listed += await history(count=_LISTED_AFTER_DOWNTIME, start_time=since_at)
            calls += 1
        for match_id in dict.fromkeys(listed):
            # Riot's order is not always newest first, so an old game does not end the search.
            since = (before or {}).get(match_id, now)
            if since is None or since < now - FRESH_FOR:
                continue
            if not await self.watches.is_watched(account.id):
                return calls
            calls += _CALLS_A_GAME
            try:
                ended_at = await self._fetch_and_queue(account, match_id)
            except (UnpublishedGameError, RiotUnavailableError):
                seen[match_id] = min(since, now)
                continue
            except WithheldError:
                continue
            played_at = max(played_at, min(ended_at, now))
        # Saved last, so that a crash repeats the work and loses none of it.
        if seen != before:
            await self.watches.save(account.id, seen, played_at)
        return calls

    async def _fetch_and_queue(self, account: Account, match_id: str) -> float:
        """Record the game and queue its post. Returns its end, or 0 unless the account played."""
        games = self.games
        game = await games.match(match_id, FEED)
        # This also finds the players of a game that the collector or an import stored first.
        if game.custom or await games.slot_of(match_id, account.puuid, FEED) is None:
            return 0.0
        ended_at = game.ended_at
        if why_not_shown(game) or game.queue in BOT_QUEUES:
            return ended_at
        await self.results.add(match_id, game.queue, ended_at, outcomes_of(game))
        if ended_at >= (now := self.clock.now()) - FRESH_FOR:
            held_until = now + RANKS_AWAITED_SECONDS
            await self.feeds.queue_post(account.id, match_id, choice_of(game), ended_at, held_until)
        return ended_at
