"""From a Riot ID to a player's id and platform."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from bot.parsing.references import PlayerReference, other_reading
from bot.riot.api import RiotApi, in_order
from bot.riot.errors import BadRequestError, NotFoundError, RiotUnavailableError, WithheldError
from bot.riot.key import KeyKind
from bot.riot.replies import RiotAccount
from bot.riot.urgency import Urgency
from bot.services.games.matches import read_reply
from models.errors import ExplainedError
from models.league.platforms import PLATFORMS, match_route, platform_in
from models.records.riot_match import read_match
from models.records.riot_tft import read_tft_match

EVERY_ROUTE = tuple({match_route(platform): platform for platform in PLATFORMS}.values())
"""One platform on each of Riot's routes for matches."""


class Located(NamedTuple):
    puuid: str
    platform: str


async def locate(
    riot: RiotApi, typed: PlayerReference, urgency: Urgency, kind: KeyKind = KeyKind.LEAGUE
) -> tuple[Located, PlayerReference]:
    """Finds the player, and says which reading of what was typed led to them."""
    lookup = urgency.for_lookup()
    account, player = await account_of(riot, typed, lookup, kind)
    platform = player.platform or await platform_of(riot, account.puuid, lookup, kind)
    return Located(account.puuid, platform), player


async def account_of(
    riot: RiotApi, typed: PlayerReference, urgency: Urgency, kind: KeyKind = KeyKind.LEAGUE
) -> tuple[RiotAccount, PlayerReference]:
    """Looks up both readings of a tag such as "NA 1" at once. The whole tag wins if it exists."""
    readings = [typed, *filter(None, [other_reading(typed)])]
    why: ExplainedError = NotFoundError("riot_id_not_found")

    async def look_up(reading: PlayerReference) -> RiotAccount | None:
        nonlocal why
        try:
            return await riot.account(reading.name, reading.tag, urgency, kind=kind)
        except NotFoundError:
            return None
        except BadRequestError as error:
            why = error  # the other reading may be the right one
            return None

    found = await asyncio.gather(*map(look_up, readings))
    known = [(account, each) for account, each in zip(found, readings, strict=True) if account]
    if not known:
        raise why
    # Riot ignores spaces, so "EUW 2" also finds a stranger whose tag is "EUW2".
    tag = known[0][0].tag_line
    return known[-1] if tag and " " not in tag else known[0]


async def region_of(
    riot: RiotApi, puuid: str, urgency: Urgency, kind: KeyKind = KeyKind.LEAGUE
) -> str | None:
    """Asks Riot for the player's platform. For some accounts it never answers."""
    try:
        return await riot.platform_of(puuid, urgency, kind=kind)
    except (NotFoundError, RiotUnavailableError):
        return None


async def platform_of(
    riot: RiotApi,
    puuid: str,
    urgency: Urgency,
    kind: KeyKind = KeyKind.LEAGUE,
    otherwise: str | None = None,
) -> str:
    """Takes Riot's word, or else `otherwise`, or else the platform of their newest match."""
    if platform := await region_of(riot, puuid, urgency, kind) or otherwise:
        return platform
    match_ids = riot.tft_match_ids if kind is KeyKind.TFT else riot.match_ids
    latest = await listed_on(EVERY_ROUTE, lambda each: match_ids(puuid, each, urgency, count=1))
    if not latest:
        raise ExplainedError("player_without_region")
    if len(latest) > 1:  # they have moved, and game numbers do not compare across platforms
        times = await asyncio.gather(*(_played_at(riot, each, urgency, kind) for each in latest))
        latest = [latest[times.index(max(times))]]
    return platform_in(latest[0]).upper()


async def listed_on(
    platforms: Sequence[str], ask: Callable[[str], Awaitable[list[str]]]
) -> list[str]:
    """Joins a player's lists. Trouble on one route counts only if no other has a game."""
    lists = await asyncio.gather(*map(ask, platforms), return_exceptions=True)
    match_ids = [match_id for each in lists if isinstance(each, list) for match_id in each]
    for each in () if match_ids else lists:
        is_absent = isinstance(each, NotFoundError) and len(platforms) > 1
        if isinstance(each, BaseException) and not is_absent:
            raise each
    return in_order(match_ids)


async def _played_at(riot: RiotApi, match_id: str, urgency: Urgency, kind: KeyKind) -> float:
    try:
        if kind is KeyKind.TFT:
            match, _ = await read_reply(read_tft_match, await riot.tft_match(match_id, urgency))
            return match.played_at
        game, _ = await read_reply(read_match, await riot.match(match_id, urgency))
    except (NotFoundError, WithheldError):
        return 0
    return game.started_at
