"""From a Riot ID to a player's id and platform."""

from contextlib import suppress
from typing import NamedTuple

from bot.riot.api import RiotApi
from bot.riot.errors import NotFoundError
from bot.riot.key import KeyKind
from bot.riot.routing import PLATFORMS, match_route
from bot.riot.urgency import Urgency
from bot.services.references import PlayerReference
from models.errors import ExplainedError

_ONE_PLATFORM_A_ROUTE = {match_route(platform): platform for platform in PLATFORMS}.values()


class Located(NamedTuple):
    puuid: str
    platform: str


async def locate(
    riot: RiotApi, player: PlayerReference, urgency: Urgency, kind: KeyKind = KeyKind.LEAGUE
) -> Located:
    lookup = urgency.for_lookup()
    puuid = (await riot.account(player.name, player.tag, lookup, kind=kind)).puuid
    return Located(puuid, player.platform or await platform_of(riot, puuid, lookup, kind))


async def platform_of(
    riot: RiotApi,
    puuid: str,
    urgency: Urgency,
    kind: KeyKind = KeyKind.LEAGUE,
    otherwise: str | None = None,
) -> str:
    """Where Riot does not say, the platform of the player's latest match does."""
    try:
        return await riot.platform_of(puuid, urgency, kind=kind)
    except NotFoundError:
        if otherwise:
            return otherwise
    match_ids = riot.tft_match_ids if kind is KeyKind.TFT else riot.match_ids
    for platform in _ONE_PLATFORM_A_ROUTE:
        with suppress(NotFoundError):
            for match_id in await match_ids(puuid, platform, urgency, count=1):
                return match_id.partition("_")[0].upper()
    raise ExplainedError("That player has no recent games in any region. Check the Riot ID.")
