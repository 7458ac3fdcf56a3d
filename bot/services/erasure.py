"""Unlinking, and deletion requests."""

from typing import NamedTuple

from bot.parsing.references import PlayerReference, same_riot_id
from bot.riot.errors import RiotError
from bot.riot.urgency import INTERACTIVE_LOOKUP
from bot.startup.app import App
from bot.store.identities import Erased, IdentityStore
from bot.store.links import Account, LinkStore
from bot.store.rosters import RosterStore
from bot.store.scrubbing import scrub
from models.errors import ExplainedError

NOT_SCRUBBED = (
    "The database is busy or short of space, so a copy stays in its files for now. "
    "The running bot tries every hour to clear it."
)


class Unlinked(NamedTuple):
    accounts: list[Account]
    erased: Erased


class Erasure:
    """A member can link anybody's Riot ID, so only `forget_player` touches another's link."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._identities = IdentityStore(app.db)

    async def unlink(self, member_id: int, player: PlayerReference) -> Unlinked:
        """One of the member's own accounts, in every server."""
        accounts = _named(await self._app.links.own(member_id), player)
        if not accounts:
            raise ExplainedError("You have not linked that account. /link shows those you have.")
        return await self._unlink(member_id, accounts, None)

    async def remove_from_server(
        self, member_id: int, guild_id: int, player: PlayerReference | None
    ) -> Unlinked:
        """An admin's reach ends at their own server."""
        accounts = await self._app.links.shared(member_id, guild_id)
        if not (accounts := _named(accounts, player) if player else accounts):
            what = "that account" if player else "an account"
            raise ExplainedError(f"That member has not linked {what} in this server.")
        return await self._unlink(member_id, accounts, guild_id)

    async def forget_member(self, member_id: int) -> Unlinked:
        """Their links, draft boards, pool and places on rosters."""
        accounts = await self._app.links.own(member_id)
        await self._app.drafts.forget(member_id)
        return await self._unlink(member_id, accounts, None)

    async def forget_player(self, player: PlayerReference) -> Erased:
        """Every link to them, and their name and PUUID in every game, under any past name."""
        puuids = await self._current_puuid(player)
        # Read after Riot has answered, since more games may have been stored meanwhile.
        stored = await self._identities.everyone()
        puuids |= {puuid for puuid, name, tag in stored if same_riot_id(name, tag, player)}
        erased = await self._identities.erase(
            puuids, player.name, player.tag, self._app.clock.now()
        )
        return await self._scrubbed(erased)

    async def forget_server(self, guild_id: int) -> None:
        """Its feed, roster and settings, and the links that were made in it."""
        app = self._app
        await app.feeds.stop(guild_id)
        await app.guilds.forget(guild_id)
        await RosterStore(app.db).set(guild_id, {})
        for member_id in await LinkStore(app.db).members(guild_id):
            accounts = await app.links.shared(member_id, guild_id)
            await self._identities.unlink(member_id, accounts, guild_id, app.clock.now())
        await self.scrub()

    async def scrub(self) -> bool:
        """Whether every copy of what was erased could be cleared."""
        return await scrub(self._app.db, self._app.settings.database_path)

    async def _unlink(
        self, member_id: int, accounts: list[Account], guild_id: int | None
    ) -> Unlinked:
        erased = await self._identities.unlink(member_id, accounts, guild_id, self._app.clock.now())
        return Unlinked(accounts, await self._scrubbed(erased))

    async def _scrubbed(self, erased: Erased) -> Erased:
        return erased._replace(scrubbed=await self.scrub())

    async def _current_puuid(self, player: PlayerReference) -> set[str]:
        """Finds a player who is stored only under an earlier name. The rest works without Riot."""
        try:
            return {
                (await self._app.riot.account(player.name, player.tag, INTERACTIVE_LOOKUP)).puuid
            }
        except RiotError:
            return set()


def _named(accounts: list[Account], player: PlayerReference) -> list[Account]:
    return [account for account in accounts if same_riot_id(account.name, account.tag, player)]
