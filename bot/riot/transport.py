"""Sends a request with a given key: waits for quota, and retries what may pass."""

import logging
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import quote, urlencode

import aiohttp
import msgspec
from yarl import URL

from bot.riot.budget import APPLICATION, TIMEOUT_SECONDS, Budget, RateReport, read_rate_headers
from bot.riot.errors import NotFoundError, RiotUnavailableError
from bot.riot.key import Key, KeyKind
from bot.riot.limiter import Limiter
from bot.riot.urgency import Urgency
from bot.runtime.clock import Clock
from bot.store.database import Database
from bot.store.keys import budgets_by_route
from models.errors import Reason, because

log = logging.getLogger(__name__)

ACCOUNTS_ROUTE = "americas"  # every account host holds every account
RETRY_DELAYS = (0.5, 1.0, 2.0)
MOST_429S = 10

_TIMEOUT = aiohttp.ClientTimeout(total=TIMEOUT_SECONDS)
_LONGEST_SEGMENT = 100
_NO_ANSWER = 0
_STILL_TRAVELLING_SECONDS = 1.0


class Request(NamedTuple):
    route: str
    method: str
    """The path with its blanks unfilled, which is what Riot's method limits count."""
    target: str
    if_missing: str
    """The reason's code for when Riot has no such thing."""
    retried: bool = True
    """Whether trouble at Riot's end is worth waiting out."""


def request(
    if_missing: str, route: str, method: str, *segments: str, **query: str | int | None
) -> Request:
    # Servers resolve these to other paths, and calls to unknown paths get a key blacklisted.
    if any(not each.strip(". ") or len(each) > _LONGEST_SEGMENT for each in segments):
        raise NotFoundError(if_missing)
    path = method.format(*(quote(each, safe="", errors="replace") for each in segments))
    given = urlencode({name: value for name, value in query.items() if value is not None})
    return Request(route, method, f"{path}?{given}" if given else path, if_missing)


def account_request(name: str, tag: str) -> Request:
    method = "/riot/account/v1/accounts/by-riot-id/{}/{}"
    return request("riot_id_not_found", ACCOUNTS_ROUTE, method, name, tag)


def status_request(kind: KeyKind) -> Request:
    """Asks what any key that was issued for this game may ask."""
    api = "tft/status/v1" if kind is KeyKind.TFT else "lol/status/v4"
    return request("region_not_found", "na1", f"/{api}/platform-data")


class Reply(NamedTuple):
    status: int
    body: bytes

    @property
    def refused(self) -> bool:
        """Either the key is bad, or it is good and may not see this."""
        unknown_key = self.status == 400 and b"key" in self.body.lower() and not self.foreign_puuid
        return unknown_key or self.status in (401, 403)

    @property
    def foreign_puuid(self) -> bool:
        return self.status == 400 and b"decrypting" in self.body


class WindowUse(msgspec.Struct, frozen=True):
    route: str
    used: int
    limit: int
    seconds: int


@dataclass
class Transport:
    url: str
    db: Database
    session: aiohttp.ClientSession
    clock: Clock
    _limiters: dict[tuple[Key, str], Limiter] = field(default_factory=dict)

    async def send(self, key: Key, request: Request, urgency: Urgency) -> Reply:
        """Riot's considered answer: never a 429, a 5xx, or a 200 that is not whole JSON."""
        asked_at = self.clock.now()
        delays = iter(RETRY_DELAYS if request.retried else ())
        throttled = 0
        while throttled < MOST_429S:
            reply = await self._attempt(key, request, urgency, asked_at, min(2**throttled, 60))
            if reply.status == 429:
                log.warning("Riot answered 429 to %s on %s", request.method, request.route)
                throttled += 1
            elif (trouble := _trouble(reply)) is None:
                return reply
            elif (delay := next(delays, None)) is None:
                raise RiotUnavailableError.of(trouble)
            else:
                await self.clock.sleep(delay)
        raise RiotUnavailableError("riot_throttles")

    def dismiss(self, key: Key, error: Exception) -> None:
        """End the calls that are queued for this key."""
        for (owner, _), limiter in self._limiters.items():
            if owner == key:
                limiter.dismiss(error)

    async def usage(self, key: Key) -> list[WindowUse]:
        now = self.clock.now()
        uses = []
        for route, data in (await budgets_by_route(self.db, key.fingerprint)).items():
            budget = Budget.decode(data, now)
            budget.advance(now)
            for window in budget.windows.get(APPLICATION, ()):
                used = window.used(now) + len(budget.flights)
                uses.append(WindowUse(route, used, window.limit, window.seconds))
        return uses

    async def aclose(self) -> None:
        for limiter in list(self._limiters.values()):
            await limiter.close()

    async def _attempt(
        self, key: Key, request: Request, urgency: Urgency, asked_at: float, backoff: float
    ) -> Reply:
        host = self.url.rstrip("/").replace("{route}", request.route)
        url = URL(host + request.target, encoded=True)
        limiter = self._limiter(key, request.route)
        flight = await limiter.admit(request.method, urgency, asked_at)
        report = None
        try:
            async with self.session.get(
                url, headers={"X-Riot-Token": key.secret}, allow_redirects=False, timeout=_TIMEOUT
            ) as response:
                report = read_rate_headers(response.status, response.headers, backoff)
                limiter.settle(flight, report, self.clock.now())
                return Reply(response.status, await response.read())
        except (aiohttp.ClientError, TimeoutError) as error:
            # These exceptions can carry the request's headers, so only the name leaves here.
            log.info("No answer from Riot on %s: %s", request.route, type(error).__name__)
            return Reply(_NO_ANSWER, b"")
        finally:
            if report is None:
                limiter.settle(flight, RateReport(), self.clock.now() + _STILL_TRAVELLING_SECONDS)

    def _limiter(self, key: Key, route: str) -> Limiter:
        if (key, route) not in self._limiters:
            self._limiters[key, route] = Limiter(self.db, self.clock, key.fingerprint, route)
        return self._limiters[key, route]


def _trouble(reply: Reply) -> Reason | None:
    if reply.status == _NO_ANSWER:
        return because("riot_unreachable")
    if reply.status >= 500 or 300 <= reply.status < 400:
        return because("riot_fails", status=reply.status)
    if reply.status == 200:
        try:
            msgspec.json.decode(reply.body, type=msgspec.Raw)  # Checks syntax, builds nothing.
        except (msgspec.DecodeError, RecursionError):
            return because("riot_garbled")
    return None
