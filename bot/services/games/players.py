"""From a Riot ID to a player's id and platform."""

import asyncio
from collections.abc import Awaitable
from typing import NamedTuple, TypeVar

from bot.parsing.references import PlayerReference, other_reading
from bot.riot.api import RiotApi
from bot.riot.errors import NotFoundError, RiotUnavailableError
from bot.riot.key import KeyKind
from bot.riot.replies import RiotAccount
from bot.riot.urgency import Urgency
from models.errors import ExplainedError
from models.league.platforms import PLATFORMS, match_route, platform_in

T = TypeVar("T")

_ONE_PLATFORM_A_ROUTE = {match_route(platform): platform for platform in PLATFORMS}.values()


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
    found = await asyncio.gather(
        *(_if_known(riot.account(each.name, each.tag, urgency, kind=kind)) for each in readings)
    )
    known = [(account, each) for account, each in zip(found, readings, strict=True) if account]
    if not known:
        raise NotFoundError("riot_id_not_found")
    # Riot ignores spaces, so "EUW 2" also finds a stranger whose tag is "EUW2".
    tag = known[0][0].tag_line
    return known[-1] if tag and " " not in tag else known[0]


async def platform_of(
    riot: RiotApi,
    puuid: str,
    urgency: Urgency,
    kind: KeyKind = KeyKind.LEAGUE,
    otherwise: str | None = None,
) -> str:
    """Asks Riot for the player's platform, or else takes that of their latest match."""
    try:
        return await riot.platform_of(puuid, urgency, kind=kind)
    except (NotFoundError, RiotUnavailableError):
        if otherwise:
            return otherwise
    match_ids = riot.tft_match_ids if kind is KeyKind.TFT else riot.match_ids
    histories = await asyncio.gather(
        *(_if_known(match_ids(puuid, each, urgency, count=1)) for each in _ONE_PLATFORM_A_ROUTE),
        return_exceptions=True,
    )
    for history in histories:
        if history and isinstance(history, list):
            return platform_in(history[0]).upper()
    for history in histories:
        if isinstance(history, BaseException):
            raise history
    raise ExplainedError("player_without_region")


async def _if_known(call: Awaitable[T]) -> T | None:
    try:
        return await call
    except NotFoundError:
        return None
