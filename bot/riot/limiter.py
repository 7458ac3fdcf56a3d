"""The queue of calls for one key on one route.

The budget lives in the database, and a call is written there before it is sent, so restarts and
other processes all see it. One task serves the whole queue, so a burst costs one write.
"""

import asyncio
import logging
import math
import secrets
from collections import Counter
from dataclasses import dataclass

from bot.riot.budget import APPLICATION, TIMEOUT_SECONDS, Budget, Flight, RateReport
from bot.riot.errors import KeyBusyError, ShareSpentError
from bot.riot.urgency import Priority, Urgency
from bot.riot.window import Shares
from bot.runtime.asker import asking_member
from bot.runtime.clock import Clock
from bot.store.connection import DiskFullError
from bot.store.database import Database
from bot.store.keys import load_budget, save_budget

log = logging.getLogger(__name__)

_SHORTEST_NAP_SECONDS = 0.001


@dataclass(eq=False)
class _Waiter:
    method: str
    urgency: Urgency
    deadline: float
    member: int | None
    outcome: asyncio.Future[Flight]
    projected: bool = False


class Limiter:
    def __init__(self, db: Database, clock: Clock, fingerprint: str, route: str) -> None:
        self._db = db
        self._clock = clock
        self._row = (fingerprint, route)
        self._waiters: list[_Waiter] = []
        self._replies: list[tuple[Flight, RateReport, float]] = []
        self._shares = Shares()
        self._server: asyncio.Task[None] | None = None
        self._nap: asyncio.Task[None] | None = None
        self._has_news = False
        self._unsaved: dict[int, bytes] = {}  # by the revision that it follows

    async def admit(self, method: str, urgency: Urgency, asked_at: float) -> Flight:
        """Wait for quota, or raise KeyBusyError as soon as the wait is known to be too long."""
        deadline = math.inf if urgency.max_wait is None else asked_at + urgency.max_wait
        outcome = asyncio.get_running_loop().create_future()
        waiter = _Waiter(method, urgency, deadline, asking_member.get(), outcome)
        self._waiters.append(waiter)
        self._wake()
        return await waiter.outcome

    def settle(self, flight: Flight, report: RateReport, arrived_by: float) -> None:
        self._replies.append((flight, report, arrived_by))
        self._wake()

    def dismiss(self, error: Exception) -> None:
        """End every queued call with this error."""
        for waiter in self._waiters:
            _resolve(waiter, error)

    async def close(self) -> None:
        """Cancel the queue and save the last replies."""
        for waiter in self._waiters:
            waiter.outcome.cancel()
        if self._server and not self._server.done():
            self._wake()
            await self._server

    def _wake(self) -> None:
        self._has_news = True
        if self._nap:
            self._nap.cancel()
        if self._server is None or self._server.done():
            self._server = asyncio.create_task(self._serve())

    async def _serve(self) -> None:
        while self._waiters or self._replies:
            self._has_news = False
            try:
                wait = await self._take_turn()
            except Exception as error:
                # Nothing may be sent unrecorded, so the whole queue fails.
                log.warning("Riot's quota could not be recorded: %s", error)
                self.dismiss(error)
                return
            self._waiters = [waiter for waiter in self._waiters if not waiter.outcome.done()]
            if self._waiters and not self._has_news:
                seconds = max(wait, _SHORTEST_NAP_SECONDS)
                self._nap = asyncio.create_task(self._clock.sleep(seconds))
                await asyncio.wait([self._nap])

    async def _take_turn(self) -> float:
        """Record the replies, answer every waiter that can be answered, and say how long to nap."""
        revision, data = await load_budget(self._db, *self._row)
        now = self._clock.now()
        budget = Budget.decode(self._unsaved.get(revision, data), now)
        settled = len(self._replies)
        for flight, report, arrived_by in self._replies:
            # The clock may have been set back since the reply came.
            budget.settle(flight, report, min(arrived_by, now + TIMEOUT_SECONDS))
        budget.advance(now)
        self._shares.advance(budget.windows.get(APPLICATION, ()), now)
        outcomes, wait = _decide(budget, self._shares, self._waiters, now)
        changed = settled or any(isinstance(outcome, Flight) for outcome in outcomes.values())
        if changed and not await self._save(revision, budget.encode()):
            self._has_news = True  # Another process spent first, so decide again.
            return 0.0
        del self._replies[:settled]
        for waiter, outcome in outcomes.items():
            if waiter.member is not None and isinstance(outcome, Flight):
                self._shares.spend(waiter.member, now)
            _resolve(waiter, outcome)
        return wait

    async def _save(self, revision: int, budget: bytes) -> bool:
        """Save it, or on a full disk keep it in memory: Riot's counts tell other processes."""
        try:
            return await save_budget(self._db, *self._row, revision, budget)
        except DiskFullError:
            self._unsaved = {revision: budget}
            return True


def _decide(
    budget: Budget, shares: Shares, waiters: list[_Waiter], now: float
) -> tuple[dict[_Waiter, Flight | Exception], float]:
    """Decide who goes, who is turned away, and the shortest wait among the rest."""
    outcomes: dict[_Waiter, Flight | Exception] = {}
    blocked: dict[tuple[str, Priority], float] = {}
    ahead = 0
    own_ahead: Counter[int | None] = Counter()
    for waiter in sorted(waiters, key=lambda each: (each.urgency.priority, each.deadline)):
        if waiter.outcome.done():
            continue
        member = waiter.member
        if member is not None and (wait := shares.wait(member, own_ahead[member], now)):
            outcomes[waiter] = ShareSpentError(wait)
            continue
        repeats = member is not None and shares.has_had_a_story(member, own_ahead[member], now)
        own_ahead[member] += 1
        kind = (waiter.method, Priority.REPEAT if repeats else waiter.urgency.priority)
        wait = blocked.get(kind) or budget.wait(*kind, now)
        if wait == 0:
            outcomes[waiter] = flight = Flight(secrets.randbits(62), waiter.method, now)
            budget.spend(flight, waiter.urgency)
            continue
        blocked[kind] = wait
        if not waiter.projected and waiter.deadline < math.inf:
            wait = budget.wait(*kind, now, ahead)
            waiter.projected = waiter.method in budget.windows
        if now + wait > waiter.deadline:
            outcomes[waiter] = ShareSpentError(wait) if repeats else KeyBusyError(wait)
        else:
            ahead += 1
    return outcomes, min(blocked.values(), default=0.0)


def _resolve(waiter: _Waiter, outcome: Flight | Exception) -> None:
    if waiter.outcome.done():
        return
    if isinstance(outcome, Exception):
        waiter.outcome.set_exception(outcome)
    else:
        waiter.outcome.set_result(outcome)
