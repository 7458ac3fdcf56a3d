"""Unlinking, and deletion requests."""

from dataclasses import dataclass

from bot.parsing.references import PlayerReference, other_reading, same_riot_id
from bot.riot.api import RiotApi
from bot.riot.errors import RiotError
from bot.riot.urgency import INTERACTIVE_LOOKUP
from bot.runtime.clock import Clock
from bot.services.admissions import Admissions
from bot.services.games.players import account_of
from bot.services.guilds import Guilds
from bot.services.links import Links
from bot.store.database import Database
from bot.store.erasure_log import ErasureLog, mark
from bot.store.identities import Erased, IdentityStore
from bot.store.links import Account, LinkStore
from bot.store.scrubbing import scrub
from bot.store.teams import TeamStore
from models.errors import ExplainedError
from models.records.riot_match import plain_riot_id


@dataclass
class Erasure:
    """A member can link anybody's Riot ID, so only `forget_player` touches another's link."""

    db: Database
    riot: RiotApi
    links: Links
    guilds: Guilds
    admissions: Admissions
    clock: Clock

    def __post_init__(self) -> None:
        self._identities = IdentityStore(self.db)
        self._log = ErasureLog(self.db)

    async def unlink(self, member_id: int, player: PlayerReference) -> Erased:
        """Delete the member's link to one of their accounts, in every server."""
        accounts = _named(await self.links.own(member_id), player)
        if not accounts:
            raise ExplainedError("not_your_account")
        return await self._unlink(member_id, accounts, None)

    async def remove_from_server(
        self, member_id: int, guild_id: int, player: PlayerReference | None
    ) -> Erased:
        """Delete the member's links in this server alone, where an admin's reach ends."""
        accounts = await self.links.shared(member_id, guild_id)
        if not (accounts := _named(accounts, player) if player else accounts):
            raise ExplainedError("account_not_linked_here" if player else "nothing_linked_here")
        return await self._unlink(member_id, accounts, guild_id)

    async def forget_member(self, member_id: int) -> Erased:
        """Delete their links, draft boards, pool, teams and places on rosters."""
        accounts = await self.links.own(member_id)
        was_known = member_id in await self._identities.members()
        await self._identities.forget_drafting(member_id)
        await self._log.add([mark("member", member_id)], self.clock.now())
        return (await self._unlink(member_id, accounts, None))._replace(was_known=was_known)

    async def forget_player(self, player: PlayerReference) -> Erased:
        """Delete every link to them, and their PUUID and every past name from every game."""
        identities, puuids = self._identities, set()
        is_whole = any(same_riot_id(n, t, player) for _, n, t in await identities.everyone())
        # Riot finds a player who is stored only under an earlier name. The rest works without it.
        try:
            if is_whole:
                account = await self.riot.account(player.name, player.tag, INTERACTIVE_LOOKUP)
            else:
                account, player = await account_of(self.riot, player, INTERACTIVE_LOOKUP)
            puuids.add(account.puuid)
        except RiotError:
            player = player if is_whole else _without_region(player)
        # Read after Riot has answered, since more games may have been stored meanwhile.
        stored = await identities.everyone()
        puuids |= {puuid for puuid, name, tag in stored if same_riot_id(name, tag, player)}
        erased = await identities.erase(puuids, player.name, player.tag, self.clock.now())
        known_as = [*puuids, plain_riot_id(player.name, player.tag)]
        await self._log.add([mark("player", each) for each in known_as], self.clock.now())
        return await self._scrubbed(erased)

    async def forget_server(self, guild_id: int) -> None:
        """Delete its feed, roster, settings and standing, and the links that were made in it."""
        await self.guilds.forget(guild_id)
        await TeamStore(self.db).set(guild_id, None, {})
        for member_id in await LinkStore(self.db).members(guild_id):
            accounts = await self.links.shared(member_id, guild_id)
            await self._identities.unlink(member_id, accounts, guild_id, self.clock.now())
        await scrub(self.db)
        # Last, so that the next start finishes an erasure that was cut short.
        await self.admissions.forget(guild_id)

    async def repeat_after_restore(self) -> None:
        """Erase again whoever a restored backup brought back. Servers are seen to at sign-in."""
        if (marks := await self._log.undone()) is None:
            return
        identities, now = self._identities, self.clock.now()
        gone = {each for each in await identities.members() if mark("member", each) in marks}
        for member_id in gone:
            await identities.forget_drafting(member_id)
        for member_id, guild_id, puuid in await identities.links():
            undone = {mark("link", member_id, puuid, where) for where in (guild_id, None)}
            if member_id in gone or undone & marks:
                accounts = [each for each in await self.links.own(member_id) if each.puuid == puuid]
                await identities.unlink(member_id, accounts, guild_id, now)
        for puuid, name, tag in await identities.everyone() if marks else ():
            if {mark("player", puuid), mark("player", plain_riot_id(name, tag))} & marks:
                await identities.erase([puuid], name, tag, now)
        if marks:
            await scrub(self.db)
        await self._log.settle(now)

    async def _unlink(
        self, member_id: int, accounts: list[Account], guild_id: int | None
    ) -> Erased:
        erased = await self._identities.unlink(member_id, accounts, guild_id, self.clock.now())
        marks = [mark("link", member_id, each.puuid, guild_id) for each in accounts]
        await self._log.add(marks, self.clock.now())
        return await self._scrubbed(erased)

    async def _scrubbed(self, erased: Erased) -> Erased:
        return erased._replace(scrubbed=await scrub(self.db))


def _named(accounts: list[Account], player: PlayerReference) -> list[Account]:
    for reading in (player, _without_region(player)):
        if named := [each for each in accounts if same_riot_id(each.name, each.tag, reading)]:
            return named
    return []


def _without_region(player: PlayerReference) -> PlayerReference:
    """Read "Zed#KR kr" as Zed#KR. "Nilo#NA 1" stays whole: a count means nothing here."""
    other = other_reading(player)
    return other if other and other.platform else player
