"""Checks Data Dragon, the key, and each of Riot's endpoints that the bot uses.

Refusals get a key blacklisted, so nothing follows a rejected key, only documented paths are asked
for, and no call is retried. Nothing that Riot sends is stored.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Final, TypeVar

import msgspec

from bot.network.causes import DATA_DRAGON, RIOT, no_answer
from bot.riot.api import RiotApi
from bot.riot.ddragon import DataDragon, DataDragonError
from bot.riot.errors import (
    ForeignPuuidError,
    KeyBusyError,
    NotFoundError,
    NoTftAccessError,
    WithheldError,
)
from bot.riot.key import KeyKind
from bot.riot.keyring import ANYBODY
from bot.riot.known_keys import KnownKeys
from bot.riot.urgency import DIAGNOSIS
from bot.services.doctor.findings import PATIENCE_SECONDS, Finding, Grade, failure
from bot.services.games.matches import read_reply
from bot.services.games.players import Located
from models.errors import ExplainedError, Reason, because
from models.records.game import Game
from models.records.riot_match import read_match
from models.records.riot_tft import read_tft_match
from models.records.riot_timeline import read_timeline

T = TypeVar("T")

_MAIN = ("riot_key", "riot_account", "riot_match_ids", "riot_match", "riot_timeline")
_OPTIONAL = ("riot_status", "riot_tft_status", "riot_clash", "riot_tft")
_USUAL_PLATFORM = "EUW1"
_GAMES_TRIED = 3
_ANY_CHAMPION: Final = "Annie"
_PNG = b"\x89PNG"


class _Champions(msgspec.Struct):
    data: dict[str, msgspec.Raw]


async def check_data_dragon(ddragon: DataDragon) -> Finding:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            version = await ddragon.newest_version()
            await ddragon.data(version, "champion", _Champions)
            portrait = await ddragon.picture(version, "champion", _ANY_CHAMPION)
    except TimeoutError as error:
        return failure("ddragon", no_answer(DATA_DRAGON, error))
    except DataDragonError as error:
        return failure("ddragon", error.reason)
    if not portrait:
        return Finding("ddragon", Grade.NOTE, because("doctor_no_portraits"))
    if not portrait.startswith(_PNG):
        return Finding("ddragon", Grade.NOTE, because("net_garbled", service=DATA_DRAGON))
    return Finding("ddragon", Grade.OK, because("doctor_ddragon_version", version=version))


@dataclass
class RiotChecks:
    """One round of checks. `run` fills in `findings`, and `game` if it came by a whole one."""

    riot: RiotApi
    keys: KnownKeys
    linked: Located | None
    """Whose platform to try, and whose games if the ladders name nobody."""
    findings: dict[str, Finding] = field(default_factory=dict)
    game: Game | None = None

    @property
    def platform(self) -> str:
        return self.linked.platform if self.linked else _USUAL_PLATFORM

    async def run(self) -> None:
        await self._try("riot_key", self.riot.account(*ANYBODY, DIAGNOSIS), absent_is_fine=True)
        if self.findings["riot_key"].grade is Grade.OK:
            self._keep("riot_key", Grade.OK, because("doctor_key_accepted"))
            await asyncio.gather(self._league(), self._tft())

    async def _league(self) -> None:
        riot, platform = self.riot, self.platform
        await self._try("riot_status", riot.status(DIAGNOSIS))
        ladders = await asyncio.gather(
            self._try("riot_ladder", riot.ladder_page(platform, "GOLD", "I", DIAGNOSIS)),
            self._try("riot_top_ladder", riot.apex_league(platform, "CHALLENGER", DIAGNOSIS)),
        )
        listed = (Located(e.puuid, platform) for each in ladders for e in each or () if e.puuid)
        if player := next(listed, self.linked):
            await asyncio.gather(self._games_of(player), self._player(player), self._clash(player))
        else:
            self._keep("riot_players", Grade.NOTE, because("doctor_no_player"))
            await self._games([])

    async def _player(self, player: Located) -> None:
        await asyncio.gather(
            self._try("riot_account", self.riot.account_by_puuid(player.puuid, DIAGNOSIS)),
            self._try("riot_region", self.riot.platform_of(player.puuid, DIAGNOSIS)),
            self._try("riot_ranks", self.riot.ranks(*player, DIAGNOSIS)),
            self._try("riot_mastery", self.riot.mastery(*player, DIAGNOSIS)),
            self._try("riot_live_game", self.riot.active_game(*player, DIAGNOSIS)),
        )

    async def _games_of(self, player: Located) -> None:
        listing = self.riot.match_ids(*player, DIAGNOSIS, count=_GAMES_TRIED, ranked=True)
        await self._games(await self._try("riot_match_ids", listing) or [])

    async def _games(self, match_ids: list[str]) -> None:
        """Try games until one is whole. With none, even a "not found" shows that Riot answers."""
        for match_id in match_ids or [f"{self.platform}_1"]:
            match, timeline = await asyncio.gather(
                self._read("riot_match", read_match, self.riot.match(match_id, DIAGNOSIS)),
                self._read("riot_timeline", read_timeline, self.riot.timeline(match_id, DIAGNOSIS)),
            )
            if match and timeline:
                self.game = match[0].completed_by(timeline)
            grades = {self.findings[check].grade for check in ("riot_match", "riot_timeline")}
            if self.game or grades != {Grade.OK}:
                return

    async def _clash(self, player: Located) -> None:
        entries = await self._try("riot_clash", self.riot.clash_players(*player, DIAGNOSIS))
        if entries:
            team = self.riot.clash_team(entries[0].team_id, player.platform, DIAGNOSIS)
            await self._try("riot_clash", team)

    async def _tft(self) -> None:
        riot, platform = self.riot, self.platform
        if problem := (await self.keys.state(KeyKind.TFT)).problem:
            self._keep("riot_tft", Grade.NOTE, problem)
            return
        ladder = await self._try("riot_tft", riot.tft_ladder_page(platform, "GOLD", "I", DIAGNOSIS))
        if ladder:
            await self._try("riot_tft_status", riot.status(DIAGNOSIS, kind=KeyKind.TFT))
            listing = riot.tft_match_ids(ladder[0].puuid, platform, DIAGNOSIS, count=1)
            if match_ids := await self._try("riot_tft", listing):
                match = riot.tft_match(match_ids[0], DIAGNOSIS)
                await self._read("riot_tft", read_tft_match, match)

    async def _read(
        self, check: str, reader: Callable[[bytes], T], call: Awaitable[bytes]
    ) -> T | None:
        async def read() -> T:
            return await read_reply(reader, await call)

        return await self._try(check, read(), absent_is_fine=True)

    async def _try(self, check: str, call: Awaitable[T], absent_is_fine: bool = False) -> T | None:
        """Make the call, and keep how it went."""
        self._keep(check, Grade.OK, because("doctor_works"))
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await call
        except TimeoutError as error:
            self._fail(check, ExplainedError.of(no_answer(RIOT, error)))
        except NotFoundError:
            if absent_is_fine:
                self._keep(check, Grade.OK, because("doctor_answers"))
            else:
                self._keep(check, Grade.NOTE, because("doctor_not_found"))
        except WithheldError:
            self._keep(check, Grade.FAILED, because("doctor_withheld"))
        except ExplainedError as error:
            self._fail(check, error)
        return None

    def _fail(self, check: str, error: ExplainedError) -> None:
        harmless = (
            isinstance(error, KeyBusyError | NoTftAccessError | ForeignPuuidError)
            or check in _OPTIONAL
            or check == "riot_region"  # for some accounts it answers 500 for ever
            or (error.reason.code == "net_denied" and check not in _MAIN)
        )
        self._keep(check, Grade.NOTE if harmless else Grade.FAILED, error.reason)

    def _keep(self, check: str, grade: Grade, why: Reason) -> None:
        self.findings[check] = Finding(check, grade, why)
