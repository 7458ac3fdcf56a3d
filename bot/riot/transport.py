"""Sends a request with a given key: waits for quota, and retries what may pass."""

from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import quote, urlencode

import aiohttp
import msgspec
from yarl import URL

from bot.network.calls import CallLog, Endpoint
from bot.network.causes import RIOT, bad_status, intercepted, no_answer
from bot.riot.budget import TIMEOUT_SECONDS, RateReport, read_rate_headers
from bot.riot.errors import NotFoundError, RiotUnavailableError
from bot.riot.key import Key, KeyKind
from bot.riot.limiter import Limiter
from bot.riot.urgency import Urgency
from bot.runtime.clock import Clock
from bot.runtime.turnstile import Turnstile
from bot.store.database import Database
from models.errors import Reason, because

ACCOUNTS_ROUTE = "americas"  # every account host holds every account
RETRY_DELAYS = (0.5, 1.0, 2.0)
MOST_429S = 10

_TIMEOUT = aiohttp.ClientTimeout(total=TIMEOUT_SECONDS)
_LONGEST_SEGMENT = 100
_NO_ANSWER = 0
_STILL_TRAVELLING_SECONDS = 1.0


class Request(NamedTuple):
    kind: KeyKind
    """Which game's key it goes with."""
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
    """Fill the method's blanks with the segments, and add the query's values that are given."""
    # Servers resolve these to other paths, and calls to unknown paths get a key blacklisted.
    if any(not each.strip(". ") or len(each) > _LONGEST_SEGMENT for each in segments):
        raise NotFoundError(if_missing)
    path = method.format(*(quote(each, safe="", errors="replace") for each in segments))
    given = urlencode({name: value for name, value in query.items() if value is not None})
    kind = KeyKind.TFT if method.startswith("/tft/") else KeyKind.LEAGUE
    return Request(kind, route, method, f"{path}?{given}" if given else path, if_missing)


def account_request(name: str, tag: str) -> Request:
    method = "/riot/account/v1/accounts/by-riot-id/{}/{}"
    return request("riot_id_not_found", ACCOUNTS_ROUTE, method, name, tag)


def status_request(kind: KeyKind) -> Request:
    """Ask what any key that was issued for this game may ask."""
    api = "tft/status/v1" if kind is KeyKind.TFT else "lol/status/v4"
    return request("region_not_found", "na1", f"/{api}/platform-data")


class Reply(NamedTuple):
    status: int
    body: bytes
    trouble: Reason | None = None
    """Why this is no answer of Riot's to the request, so that trying again may help."""

    @property
    def refused(self) -> bool:
        """Either the key is bad, or it is good and may not see this."""
        unknown_key = self.status == 400 and b"key" in self.body.lower() and not self.foreign_puuid
        return unknown_key or self.status in (401, 403)

    @property
    def foreign_puuid(self) -> bool:
        return self.status == 400 and b"decrypting" in self.body


@dataclass
class Transport:
    url: str
    db: Database
    session: aiohttp.ClientSession
    clock: Clock
    calls: CallLog
    _limiters: dict[tuple[Key, str], Limiter] = field(default_factory=dict)
    _turnstile: Turnstile = field(default_factory=Turnstile)

    async def send(self, key: Key, request: Request, urgency: Urgency) -> Reply:
        """Get Riot's considered answer: never a 429, a 5xx, or a 200 that is not whole JSON."""
        asked_at = self.clock.now()
        delays = iter(RETRY_DELAYS if request.retried and urgency.retries else ())
        throttled = 0
        while throttled < (MOST_429S if urgency.retries else 1):
            reply = await self._attempt(key, request, urgency, asked_at, min(2**throttled, 60))
            await self._note(request, reply)
            if reply.status == 429:
                throttled += 1
            elif reply.trouble is None:
                return reply
            elif (delay := next(delays, None)) is None:
                raise RiotUnavailableError.of(reply.trouble)
            else:
                await self.clock.sleep(delay)
        raise RiotUnavailableError.of(bad_status(RIOT, 429))

    def dismiss(self, key: Key, error: Exception) -> None:
        """End the calls that are queued for this key."""
        for (owner, _), limiter in self._limiters.items():
            if owner == key:
                limiter.dismiss(error)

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
            await self._turnstile.pass_through()  # the limiter admits a whole burst at once
            async with self.session.get(
                url, headers={"X-Riot-Token": key.secret}, allow_redirects=False, timeout=_TIMEOUT
            ) as response:
                report = read_rate_headers(response.status, response.headers, backoff)
                limiter.settle(flight, report, self.clock.now())
                self.calls.compare_clock(response.headers.get("date"))
                body = await response.read()
                await self._turnstile.pass_through()  # and the replies come together
                return Reply(response.status, body, _trouble(response, body))
        except (aiohttp.ClientError, TimeoutError) as error:
            # These exceptions can carry the request's headers, so only the cause leaves here.
            return Reply(_NO_ANSWER, b"", no_answer(RIOT, error))
        finally:
            if report is None:
                limiter.settle(flight, RateReport(), self.clock.now() + _STILL_TRAVELLING_SECONDS)

    async def _note(self, request: Request, reply: Reply) -> None:
        endpoint = Endpoint(RIOT, request.method, request.route)
        if not reply.trouble and reply.status in (200, 204):
            await self.calls.worked(endpoint)
            return
        why = reply.trouble or bad_status(RIOT, reply.status)
        if reply.foreign_puuid:
            why = because("foreign_puuid")
        # These befall a bot in good health, or are told as the key's state.
        routine = not reply.trouble and (
            reply.status == 404
            or reply.foreign_puuid
            or (reply.refused and request.method.startswith(("/tft/", "/riot/account/")))
        )
        routine |= reply.status == 500 and not request.retried
        await self.calls.failed(endpoint, reply.status or None, why, routine=routine)

    def _limiter(self, key: Key, route: str) -> Limiter:
        if (key, route) not in self._limiters:
            self._limiters[key, route] = Limiter(self.db, self.clock, key.fingerprint, route)
        return self._limiters[key, route]


def _trouble(response: aiohttp.ClientResponse, body: bytes) -> Reason | None:
    if page := intercepted(RIOT, response):
        return page
    if response.status >= 500:
        return bad_status(RIOT, response.status)
    if response.status == 200:
        try:
            msgspec.json.decode(body, type=msgspec.Raw)  # Checks syntax, builds nothing.
        except (msgspec.DecodeError, RecursionError):
            return because("net_garbled", service=RIOT)
    return None
