"""Riot's endpoints, as typed methods. Platforms are ids such as "EUW1"."""

from collections import defaultdict
from collections.abc import AsyncIterator, Iterable
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
from typing import Any

import aiohttp
import msgspec

from bot.network.calls import CallLog
from bot.riot.client import Client
from bot.riot.errors import NotFoundError
from bot.riot.key import KeyKind
from bot.riot.keyring import Keyring
from bot.riot.replies import (
    ActiveGame,
    ClashPlayer,
    ClashTeam,
    League,
    LeagueEntry,
    Mastery,
    Rank,
    Region,
    RiotAccount,
)
from bot.riot.transport import (
    ACCOUNTS_ROUTE,
    Request,
    Transport,
    account_request,
    request,
    status_request,
)
from bot.riot.urgency import Urgency
from bot.runtime.clock import Clock
from bot.runtime.settings import Settings
from bot.store.database import Database
from models.league.platforms import (
    MatchId,
    match_route,
    number_in,
    platform_in,
    platform_named,
    platform_route,
)
from models.league.ranks import APEX_TIERS

SOLO_QUEUE = "RANKED_SOLO_5x5"
FLEX_QUEUE = "RANKED_FLEX_SR"

_NO_PLAYER = "player_not_found"
_NO_LADDER = "ladder_not_found"


@dataclass
class RiotApi:
    """A PUUID works only with the key that gave it: pass TFT's to the tft_ methods alone."""

    client: Client

    async def account(
        self, name: str, tag: str, urgency: Urgency, *, kind: KeyKind = KeyKind.LEAGUE
    ) -> RiotAccount:
        asked = account_request(name, tag)
        return await self.client.read(asked._replace(kind=kind), urgency, RiotAccount)

    async def account_by_puuid(self, puuid: str, urgency: Urgency) -> RiotAccount:
        asked = request(_NO_PLAYER, ACCOUNTS_ROUTE, "/riot/account/v1/accounts/by-puuid/{}", puuid)
        return await self.client.read(asked, urgency, RiotAccount)

    async def platform_of(
        self, puuid: str, urgency: Urgency, *, kind: KeyKind = KeyKind.LEAGUE
    ) -> str:
        game = "tft" if kind is KeyKind.TFT else "lol"
        method = "/riot/account/v1/region/by-game/{}/by-puuid/{}"
        asked = request("region_not_found", ACCOUNTS_ROUTE, method, game, puuid)
        # For some accounts this answers 500 for ever, and callers have another way to tell.
        asked = asked._replace(kind=kind, retried=False)
        platform = platform_named((await self.client.read(asked, urgency, Region)).region)
        if platform is None:
            raise NotFoundError(asked.if_missing)
        return platform

    async def status(self, urgency: Urgency, *, kind: KeyKind = KeyKind.LEAGUE) -> None:
        """Ask what a new key is tried with, to tell which game it is for."""
        await self.client.fetch(status_request(kind)._replace(kind=kind), urgency)

    async def match_ids(
        self,
        puuid: str,
        platform: str,
        urgency: Urgency,
        *,
        count: int = 20,
        queue: int | None = None,
        ranked: bool = False,
        start_time: float | None = None,
        end_time: float | None = None,
    ) -> list[str]:
        """List at most 100, newest first in each platform. Times are seconds since the epoch."""
        asked = request(
            _NO_PLAYER,
            match_route(platform),
            "/lol/match/v5/matches/by-puuid/{}/ids",
            puuid,
            count=count,
            queue=queue,
            type="ranked" if ranked else None,
            startTime=None if start_time is None else int(start_time),
            endTime=None if end_time is None else int(end_time),
        )
        return await self._ids(asked, urgency)

    async def match(self, match_id: str, urgency: Urgency) -> bytes:
        return await self._document("/lol/match/v5/matches/{}", match_id, urgency)

    async def timeline(self, match_id: str, urgency: Urgency) -> bytes:
        return await self._document("/lol/match/v5/matches/{}/timeline", match_id, urgency)

    async def ladder_page(
        self, platform: str, tier: str, division: str, urgency: Urgency, *, page: int = 1
    ) -> list[LeagueEntry]:
        """List solo queue players of one of DIVIDED_TIERS, or none past the last page."""
        method = "/lol/league/v4/entries/{}/{}/{}"
        asked = request(
            _NO_LADDER, platform_route(platform), method, SOLO_QUEUE, tier, division, page=page
        )
        return await self.client.read(asked, urgency, list[LeagueEntry])

    async def apex_league(self, platform: str, tier: str, urgency: Urgency) -> list[LeagueEntry]:
        """List every solo queue player of one of APEX_TIERS."""
        if tier not in APEX_TIERS:
            raise NotFoundError(_NO_LADDER)
        method = f"/lol/league/v4/{tier.lower()}leagues/by-queue/{{}}"
        asked = request(_NO_LADDER, platform_route(platform), method, SOLO_QUEUE)
        return list((await self.client.read(asked, urgency, League)).entries)

    async def ranks(self, puuid: str, platform: str, urgency: Urgency) -> dict[str, Rank]:
        """Get the player's rank in each queue, such as SOLO_QUEUE, in which they have a tier."""
        method = "/lol/league/v4/entries/by-puuid/{}"
        asked = request(_NO_PLAYER, platform_route(platform), method, puuid)
        entries = await self.client.read(asked, urgency, list[Rank])
        return {entry.queue_type: entry for entry in entries if entry.tier}

    async def mastery(self, puuid: str, platform: str, urgency: Urgency) -> list[Mastery]:
        method = "/lol/champion-mastery/v4/champion-masteries/by-puuid/{}"
        asked = request(_NO_PLAYER, platform_route(platform), method, puuid)
        return await self.client.read(asked, urgency, list[Mastery])

    async def active_game(self, puuid: str, platform: str, urgency: Urgency) -> ActiveGame | None:
        """Get the player's game, or None if they are in none or hidden by streamer mode."""
        method = "/lol/spectator/v5/active-games/by-summoner/{}"
        asked = request(_NO_PLAYER, platform_route(platform), method, puuid)
        try:
            return await self.client.read(asked, urgency, ActiveGame)
        except NotFoundError:
            return None

    async def clash_players(self, puuid: str, platform: str, urgency: Urgency) -> list[ClashPlayer]:
        """List the player's active Clash registrations."""
        method = "/lol/clash/v1/players/by-puuid/{}"
        asked = request(_NO_PLAYER, platform_route(platform), method, puuid)
        return await self.client.read(asked, urgency, list[ClashPlayer])

    async def clash_team(self, team_id: str, platform: str, urgency: Urgency) -> ClashTeam:
        method = "/lol/clash/v1/teams/{}"
        asked = request("clash_team_not_found", platform_route(platform), method, team_id)
        return await self.client.read(asked, urgency, ClashTeam)

    async def tft_match_ids(
        self, puuid: str, platform: str, urgency: Urgency, *, count: int = 20
    ) -> list[str]:
        method = "/tft/match/v1/matches/by-puuid/{}/ids"
        asked = request(_NO_PLAYER, match_route(platform), method, puuid, count=count)
        return await self._ids(asked, urgency)

    async def tft_match(self, match_id: str, urgency: Urgency) -> bytes:
        return await self._document("/tft/match/v1/matches/{}", match_id, urgency)

    async def tft_ladder_page(
        self, platform: str, tier: str, division: str, urgency: Urgency, *, page: int = 1
    ) -> list[LeagueEntry]:
        method = "/tft/league/v1/entries/{}/{}"
        asked = request(_NO_LADDER, platform_route(platform), method, tier, division, page=page)
        return await self.client.read(asked, urgency, list[LeagueEntry])

    async def _ids(self, asked: Request, urgency: Urgency) -> list[str]:
        listed = await self.client.read(asked, urgency, list[Any])
        return in_order([match_id for match_id in listed if _known_platform(match_id)])

    async def _document(self, method: str, match_id: str, urgency: Urgency) -> bytes:
        platform = _known_platform(match_id)
        if platform is None:
            raise NotFoundError("match_not_found")
        asked = request("match_not_found", match_route(platform), method, match_id)
        return await self.client.fetch(asked, urgency)


@asynccontextmanager
async def open_riot(
    settings: Settings, db: Database, session: aiohttp.ClientSession, clock: Clock, calls: CallLog
) -> AsyncIterator[tuple[Keyring, RiotApi]]:
    """Open the keyring and the API, without a network call."""
    async with aclosing(Transport(settings.riot_url, db, session, clock, calls)) as transport:
        keys = Keyring(settings, db, clock, transport)
        yield keys, RiotApi(Client(transport, keys, clock))


def in_order(match_ids: Iterable[str]) -> list[str]:
    """Sort each platform's ids, newest first, into the places that the platform has in the list.

    Riot sometimes lists an old game first. Game numbers grow with time within a platform.
    """
    unique = dict.fromkeys(match_ids)
    by_platform = defaultdict(list)
    for match_id in sorted(unique, key=number_in):
        by_platform[platform_in(match_id)].append(match_id)
    return [by_platform[platform_in(match_id)].pop() for match_id in unique]


def _known_platform(match_id: object) -> str | None:
    """Find the platform of a well-formed match id."""
    try:
        return platform_named(platform_in(msgspec.convert(match_id, MatchId)))
    except (msgspec.ValidationError, UnicodeEncodeError):
        return None
