"""The few things that are asked of the client, each with a GET."""

import asyncio
from base64 import b64encode
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import Final, TypeVar

import aiohttp
import msgspec

from bot.riot.league_client.address import Address
from bot.riot.league_client.session import read_champion_select
from models.draft.champion_select import ChampionSelect
from models.records.client_game import (
    CUSTOM_GAME,
    ClientGame,
    ClientTimeline,
    read_client_game,
    read_client_timeline,
)
from models.records.riot_document import RiotStruct

T = TypeVar("T")

_HISTORY = "/lol-match-history/v1"
_TIMEOUT = aiohttp.ClientTimeout(total=10)  # the client fetches its history from Riot
_BASIC: Final = "Basic "


class NoClientError(Exception):
    """The client is not running, or no longer where it was."""


class ListedGame(RiotStruct):
    game_id: int
    game_creation: int = 0
    game_type: str = ""
    game_mode: str = ""

    @property
    def is_custom(self) -> bool:
        return self.game_type == CUSTOM_GAME


class _Games(RiotStruct):
    games: list[ListedGame]


class _History(RiotStruct):
    games: _Games


class LeagueClient:
    """Each call gives None if the client has no such thing just now, or raises NoClientError."""

    def __init__(self, session: aiohttp.ClientSession, find: Callable[[], Address | None]) -> None:
        self._session = session
        self._find = find
        self._address: Address | None = None

    async def champion_select(self) -> ChampionSelect | None:
        data = await self._get("/lol-champ-select/v1/session")
        return read_champion_select(data) if data else None

    async def phase(self) -> str | None:
        return _decoded(await self._get("/lol-gameflow/v1/gameflow-phase"), str)

    async def latest_game(self) -> ListedGame | None:
        data = await self._get(f"{_HISTORY}/products/lol/current-summoner/matches")
        games = history.games.games if (history := _decoded(data, _History)) else []
        return max(games, key=lambda game: game.game_creation, default=None)

    async def game(self, game_id: int) -> ClientGame | None:
        data = await self._get(f"{_HISTORY}/games/{game_id}")
        return read_client_game(data) if data else None

    async def timeline(self, game_id: int) -> ClientTimeline | None:
        data = await self._get(f"{_HISTORY}/game-timelines/{game_id}")
        return read_client_timeline(data) if data else None

    async def _get(self, path: str) -> bytes | None:
        address = self._address = self._address or await asyncio.to_thread(self._find)
        if address is None:
            raise NoClientError
        login = b64encode(f"riot:{address.password}".encode()).decode()
        try:
            # Riot signs the client's certificate itself. This session goes to 127.0.0.1 alone.
            async with self._session.get(
                address.url(path),
                headers={aiohttp.hdrs.AUTHORIZATION: _BASIC + login},
                ssl=False,
                allow_redirects=False,
            ) as reply:
                if reply.status != HTTPStatus.UNAUTHORIZED:  # it restarted, on the same port
                    return await reply.read() if reply.status == HTTPStatus.OK else None
        except (aiohttp.ClientError, TimeoutError):
            pass  # not chained, as aiohttp's errors carry the request's headers
        self._address = None
        raise NoClientError


@asynccontextmanager
async def open_league_client(find: Callable[[], Address | None]) -> AsyncIterator[LeagueClient]:
    async with aiohttp.ClientSession(timeout=_TIMEOUT, trust_env=False) as session:
        yield LeagueClient(session, find)


def _decoded(data: bytes | None, shape: type[T]) -> T | None:
    try:
        return msgspec.json.decode(data or b"", type=shape)
    except msgspec.DecodeError:
        return None
