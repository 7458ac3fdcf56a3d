"""Riot's API on a loopback port, with real rate limits, keys and routing, and scripted faults."""

import asyncio
import json
import math
from dataclasses import dataclass
from typing import NamedTuple

from aiohttp import web

from bot.runtime.clock import Clock
from tests.support.riot_world import (
    MAIN_APPLICATION,
    MATCH_ROUTES,
    ROUTE_OF,
    Caller,
    RiotWorld,
    StatusError,
)

KEY = "RGAPI-00000000-0000-0000-0000-000000000000"
PERSONAL = "20:1,100:120"
PRODUCTION = "500:10,30000:600"

_ACCOUNT = ("americas", "asia", "europe")
_MATCH = tuple(MATCH_ROUTES)
_PLATFORM = tuple(platform.lower() for platform in ROUTE_OF if platform not in ("PH2", "TH2"))
ENDPOINTS = {
    "account": (_ACCOUNT, "/riot/account/v1/accounts/by-riot-id/{name}/{tag}"),
    "account_by_puuid": (_ACCOUNT, "/riot/account/v1/accounts/by-puuid/{puuid}"),
    "region": (_ACCOUNT, "/riot/account/v1/region/by-game/{game:lol|tft}/by-puuid/{puuid}"),
    "match_ids": (_MATCH, "/lol/match/v5/matches/by-puuid/{puuid}/ids"),
    "match": (_MATCH, "/lol/match/v5/matches/{match_id}"),
    "timeline": (_MATCH, "/lol/match/v5/matches/{match_id}/timeline"),
    "ladder_page": (_PLATFORM, "/lol/league/v4/entries/RANKED_SOLO_5x5/{tier}/{division}"),
    "apex_league": (
        _PLATFORM,
        "/lol/league/v4/{tier:master|grandmaster|challenger}leagues/by-queue/RANKED_SOLO_5x5",
    ),
    "ranks": (_PLATFORM, "/lol/league/v4/entries/by-puuid/{puuid}"),
    "mastery": (_PLATFORM, "/lol/champion-mastery/v4/champion-masteries/by-puuid/{puuid}"),
    "active_game": (_PLATFORM, "/lol/spectator/v5/active-games/by-summoner/{puuid}"),
    "clash_players": (_PLATFORM, "/lol/clash/v1/players/by-puuid/{puuid}"),
    "clash_team": (_PLATFORM, "/lol/clash/v1/teams/{team_id}"),
    "status": (_PLATFORM, "/lol/status/v4/platform-data"),
    "tft_status": (_PLATFORM, "/tft/status/v1/platform-data"),
    "tft_match_ids": (_MATCH, "/tft/match/v1/matches/by-puuid/{puuid}/ids"),
    "tft_match": (_MATCH, "/tft/match/v1/matches/{match_id}"),
    "tft_ladder_page": (_PLATFORM, "/tft/league/v1/entries/{tier}/{division}"),
}


class Call(NamedTuple):
    at: float
    route: str
    endpoint: str
    """A name in ENDPOINTS, or "unknown" for a path or host that Riot does not have."""
    path: str
    key: str
    status: int


@dataclass
class _Window:
    closes: float = 0.0
    count: int = 0


class FakeRiot(RiotWorld):
    """`async with FakeRiot() as riot:`, then use `riot.url` and `riot.key`.

    Limits are written as in Riot's headers. `method_limits` maps names in ENDPOINTS to limits.
    `latency` returns the seconds that a request, and then its reply, spends on the way.
    """

    def __init__(self, clock=None, app_limits=PERSONAL, method_limits=None, latency=None):
        super().__init__()
        self.clock = clock or Clock()
        self.app_limits = app_limits
        self.method_limits = method_limits or {}
        self.latency = latency
        self.key = KEY
        self.calls = []
        self.overruns = 0
        """The 429s that callers earned. Scripted ones are not counted."""
        self._keys = {}
        self._windows = {}
        self._faults = []
        self.add_key(KEY)

    async def __aenter__(self):
        app = web.Application()
        for name, (_, path) in ENDPOINTS.items():
            app.router.add_get("/{route}" + path, self._handle, name=name)
        app.router.add_get("/{route}/{rest:.*}", self._handle, name="unknown")
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/{{route}}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def add_key(self, key, application=MAIN_APPLICATION, games=("lol", "tft")):
        """Keys of one application share their PUUIDs and their quota."""
        self._keys[key] = (application, games)
        return key

    def expire_key(self, key=KEY):
        self._keys[key] = None

    def spend(self, route, calls, application=MAIN_APPLICATION):
        """Use up quota as another program with the same key would."""
        for _ in range(calls):
            self._count((application, route), self.app_limits)

    def count(self, endpoint):
        return sum(call.endpoint == endpoint for call in self.calls)

    def fail(self, fault, *, times=1, endpoint=None, seconds=5):
        """Spoil the next calls, to one endpoint or to any.

        `fault` is a status code; a kind of 429 ("application", "method", "service", "server" or
        "bare") with `seconds` as Retry-After; "slow" for a reply `seconds` late; "hang" for none;
        or "html", "cut-off", "dropped" or "redirect".
        """
        self._faults += [(endpoint, fault, seconds)] * times

    def mend(self):
        """Call off the faults that are still to come."""
        self._faults.clear()

    async def _handle(self, request):
        if self.latency:
            await self.clock.sleep(self.latency())
        route, endpoint = request.match_info["route"], request.match_info.route.name
        if endpoint != "unknown" and route not in ENDPOINTS[endpoint][0]:
            endpoint = "unknown"
        arrived, key = self.clock.now(), request.headers.get("X-Riot-Token")
        response = self._answer(request, route, endpoint, key)
        response = await self._spoil(request, endpoint, response)
        self.calls.append(Call(arrived, route, endpoint, request.raw_path, key, response.status))
        if self.latency:
            await self.clock.sleep(self.latency())
        return response

    def _answer(self, request, route, endpoint, key):
        if key not in self._keys:
            return _error(401, "Unknown apikey")
        game = "tft" if endpoint.startswith("tft") else "lol"
        application, games = self._keys[key] or (None, ())
        is_account = "/riot/account/" in request.raw_path
        if endpoint == "unknown" or not games or not (is_account or game in games):
            return _error(403, "Forbidden")
        headers = self._limit(application, route, endpoint)
        if "Retry-After" in headers:
            self.overruns += 1
            return _error(429, "Rate limit exceeded", headers)
        caller = Caller(application, route, request.query)
        arguments = {name: value for name, value in request.match_info.items() if name != "route"}
        try:
            if "puuid" in arguments:
                arguments["puuid"] = caller.decrypt(arguments["puuid"])
            body = getattr(self, endpoint)(caller, **arguments)
        except StatusError as error:
            return _error(error.status, error.message, headers)
        if body is None:
            return web.Response(status=204, headers=headers)
        return _json(200, caller.translate(body), headers)

    def _limit(self, application, route, endpoint):
        method_limits = self.method_limits.get(endpoint, "2000:10")
        headers = {}
        for kind, name, scope, limits in (
            ("method", "X-Method-Rate-Limit", (application, route, endpoint), method_limits),
            ("application", "X-App-Rate-Limit", (application, route), self.app_limits),
        ):
            counts, wait = self._count(scope, limits)
            headers |= {name: limits, f"{name}-Count": counts}
            if wait:
                headers |= {"Retry-After": str(math.ceil(wait)), "X-Rate-Limit-Type": kind}
        return headers

    def _count(self, scope, limits):
        """Like Riot's, a window opens with its first call and empties all at once."""
        now, counts, wait = self.clock.now(), [], 0.0
        for pair in limits.split(","):
            limit, seconds = map(int, pair.split(":"))
            window = self._windows.setdefault((scope, seconds), _Window())
            if now >= window.closes:
                window.closes, window.count = now + seconds, 0
            window.count += 1
            counts.append(f"{window.count}:{seconds}")
            if window.count > limit:
                wait = max(wait, window.closes - now)
        return ",".join(counts), wait

    async def _spoil(self, request, endpoint, response):
        script = next((each for each in self._faults if each[0] in (None, endpoint)), None)
        if script is None:
            return response
        self._faults.remove(script)
        _, fault, seconds = script
        limits = {name: value for name, value in response.headers.items() if "-Rate-" in name}
        pause = {"Retry-After": str(seconds), "X-Rate-Limit-Type": str(fault)}
        match fault:
            case int():
                return _error(fault, "Scripted failure")
            case "application" | "method" | "service":
                return _error(429, "Rate limit exceeded", limits | pause)
            case "server":
                return _error(429, "Rate limit exceeded", pause)
            case "bare":
                return _error(429, "Rate limit exceeded")
            case "html":
                return web.Response(text="<html>Bad gateway</html>", content_type="text/html")
            case "cut-off":
                return _json(200, response.body[: len(response.body) // 2], limits)
            case "redirect":
                return web.Response(status=302, headers={"Location": "/europe/elsewhere"})
            case "slow":
                await self.clock.sleep(seconds)
            case "hang":
                await asyncio.Event().wait()
            case "dropped":
                request.transport.abort()
            case _:
                raise ValueError(f"No such fault: {fault}")
        return response


def _json(status, body, headers=None):
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    return web.Response(status=status, body=body, headers=headers, content_type="application/json")


def _error(status, message, headers=None):
    return _json(status, {"status": {"message": message, "status_code": status}}, headers)
