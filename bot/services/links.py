"""Which Riot accounts belong to which members."""

import asyncio
from dataclasses import dataclass
from typing import NamedTuple

from bot.parsing.references import PlayerReference
from bot.riot.api import RiotApi
from bot.riot.errors import ForeignPuuidError, NotFoundError
from bot.riot.replies import RiotAccount
from bot.riot.urgency import INTERACTIVE_LOOKUP, Urgency
from bot.runtime.clock import Clock
from bot.runtime.worker import compute
from bot.services.games.players import account_of, platform_of, region_of
from bot.store.feeds import FeedStore
from bot.store.links import Account, Identity, LinkStore
from models.errors import ExplainedError
from models.records.riot_match import read_match

MOST_ACCOUNTS = 5


class LostAccountError(ExplainedError):
    """Riot no longer knows a linked account."""


class OwnLinks(NamedTuple):
    accounts: list[Account]
    shared_here: list[Account]
    feed_channel_id: int | None  # where this server posts their games


@dataclass
class Links:
    store: LinkStore
    feeds: FeedStore
    riot: RiotApi
    clock: Clock

    async def link(self, member_id: int, guild_id: int | None, typed: PlayerReference) -> Account:
        asked_at = self.clock.now()
        found, player = await account_of(self.riot, typed, INTERACTIVE_LOOKUP)
        others = [
            account
            for account in await self.store.accounts(member_id)
            if account.puuid != found.puuid
        ]
        if len(others) >= MOST_ACCOUNTS:
            raise ExplainedError("too_many_links", limit=MOST_ACCOUNTS)
        known = player.platform or await self.store.platform_of(found.puuid)
        platform = await platform_of(self.riot, found.puuid, INTERACTIVE_LOOKUP, otherwise=known)
        name, tag = found.game_name or player.name, found.tag_line or player.tag
        identity = Identity(found.puuid, name, tag, platform)
        if account := await self.store.link(member_id, guild_id, identity, asked_at):
            return account
        raise ExplainedError("erased_while_linking")

    async def own(self, member_id: int) -> list[Account]:
        """List the member's accounts, wherever they were linked."""
        return await self.store.accounts(member_id)

    async def shared(self, member_id: int, guild_id: int | None) -> list[Account]:
        """List what others may see: only the accounts that the member linked in this server."""
        return await self.store.accounts(member_id, guild_id) if guild_id else []

    async def overview(self, member_id: int, guild_id: int | None) -> OwnLinks:
        here = await self.shared(member_id, guild_id)
        feeds = await self.feeds.statuses(guild_id) if here else []
        return OwnLinks(await self.own(member_id), here, feeds[0].channel_id if feeds else None)

    async def visible(self, member_id: int, asker_id: int, guild_id: int | None) -> list[Account]:
        mine = member_id == asker_id
        return await (self.own(member_id) if mine else self.shared(member_id, guild_id))

    async def confirm(self, account: Account, urgency: Urgency) -> tuple[Account, bool]:
        """Follow a new name, region or key, and say whether Riot gave the account's region."""
        found, region = await asyncio.gather(
            self._at_riot(account, urgency),
            region_of(self.riot, account.puuid, urgency),
            return_exceptions=True,
        )
        if isinstance(found, BaseException):
            raise found
        if found.puuid != account.puuid:
            region = await region_of(self.riot, found.puuid, urgency)
        if isinstance(region, BaseException):
            raise region
        name, tag = found.game_name or account.name, found.tag_line or account.tag
        identity = Identity(found.puuid, name, tag, region or account.platform)
        return await self.store.confirm(account, identity, self.clock.now()), bool(region)

    async def _at_riot(self, account: Account, urgency: Urgency) -> RiotAccount:
        try:
            try:
                return await self.riot.account_by_puuid(account.puuid, urgency)
            except ForeignPuuidError:
                return await self._under_this_key(account, urgency)
        except NotFoundError:
            raise LostAccountError("account_lost", riot_id=account.riot_id) from None

    async def _under_this_key(self, account: Account, urgency: Urgency) -> RiotAccount:
        try:
            return await self.riot.account(account.name, account.tag, urgency)
        except NotFoundError:
            # Renamed as well, but their place in a game that they played has not changed.
            for game, slot in await self.store.appearances(account, 1):
                match = await self.riot.match(game.match_id, urgency)
                _, players = await compute(read_match, match)
                for player in players:
                    if player.slot == slot:
                        return await self.riot.account_by_puuid(player.puuid, urgency)
            raise
