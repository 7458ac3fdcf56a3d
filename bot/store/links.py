"""Riot accounts, and the members who have linked them."""

from typing import NamedTuple

from bot.store.database import Store
from bot.store.participants import erased_since
from bot.store.records import unpacked
from models.records.game import Game

ACCOUNT_COLUMNS = "accounts.id, accounts.puuid, accounts.name, accounts.tag, accounts.platform"

_NO_SERVER = 0


class Identity(NamedTuple):
    puuid: str
    name: str
    tag: str
    platform: str


class Account(NamedTuple):
    id: int
    puuid: str
    name: str
    tag: str
    platform: str

    @property
    def riot_id(self) -> str:
        return f"{self.name}#{self.tag}"


class LinkStore(Store):
    async def accounts(self, member_id: int, guild_id: int | None = None) -> list[Account]:
        """List those linked in one server, or with no `guild_id`, anywhere."""
        rows = await self.db.all(
            f"SELECT DISTINCT {ACCOUNT_COLUMNS} FROM links JOIN accounts ON id = account_id"
            " WHERE member_id = ?1 AND (?2 IS NULL OR guild_id = ?2) ORDER BY id",
            (member_id, guild_id),
        )
        return [Account(*row) for row in rows]

    async def any_account(self) -> Account | None:
        row = await self.db.one(f"SELECT {ACCOUNT_COLUMNS} FROM accounts ORDER BY id DESC LIMIT 1")
        return Account(*row) if row else None

    async def platform_of(self, puuid: str) -> str | None:
        return await self.db.value("SELECT platform FROM accounts WHERE puuid = ?", (puuid,))

    async def members(self, guild_id: int) -> list[int]:
        sql = "SELECT DISTINCT member_id FROM links WHERE guild_id = ?"
        return await self.db.column(sql, (guild_id,))

    async def servers(self, member_id: int) -> set[int]:
        """List those in which the member has linked an account."""
        sql = "SELECT guild_id FROM links WHERE member_id = ?"
        return set(await self.db.column(sql, (member_id,)))

    async def link(
        self, member_id: int, guild_id: int | None, identity: Identity, asked_at: float
    ) -> Account | None:
        """Store the link, or give None if the account was erased since the member asked."""
        async with self.db.transaction() as transaction:
            is_erased = await erased_since(transaction, asked_at)
            if is_erased(identity.puuid, identity.name, identity.tag):
                return None
            ((account_id,),) = await transaction.execute_fetchall(
                "INSERT INTO accounts (puuid, name, tag, platform, confirmed_at)"
                " VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE"
                " SET name = ?2, tag = ?3, platform = ?4, confirmed_at = ?5 RETURNING id",
                (*identity, asked_at),
            )
            await transaction.execute(
                "INSERT OR IGNORE INTO links (member_id, account_id, guild_id, linked_at)"
                " VALUES (?, ?, ?, ?)",
                (member_id, account_id, guild_id or _NO_SERVER, asked_at),
            )
        return Account(account_id, *identity)

    async def confirm(self, account: Account, identity: Identity, now: float) -> Account:
        """Record what Riot calls the account now, and delete a twin after taking its links."""
        async with self.db.transaction(durable=False) as transaction:
            still_linked = "SELECT 1 FROM accounts WHERE id = ?"
            if not await transaction.execute_fetchall(still_linked, (account.id,)):
                return account
            if identity.puuid != account.puuid:
                # It may have been linked again since the key changed, which made a twin.
                await transaction.execute(
                    "UPDATE OR IGNORE links SET account_id = ?"
                    " WHERE account_id IN (SELECT id FROM accounts WHERE puuid = ?)",
                    (account.id, identity.puuid),
                )
                await transaction.execute(
                    "DELETE FROM accounts WHERE id != ? AND puuid = ?",
                    (account.id, identity.puuid),
                )
                await transaction.execute(
                    "UPDATE participants SET puuid = ? WHERE puuid = ?",
                    (identity.puuid, account.puuid),
                )
            await transaction.execute(
                "UPDATE accounts SET puuid = ?, name = ?, tag = ?, platform = ?, confirmed_at = ?"
                " WHERE id = ?",
                (*identity, now, account.id),
            )
        return Account(account.id, *identity)

    async def appearances(self, account: Account, count: int) -> list[tuple[Game, int]]:
        """Give its latest stored games, with its slot. Ids grow with time within a region."""
        rows = await self.db.all(
            "SELECT data, slot FROM ("
            " SELECT match_id, slot FROM participants WHERE puuid = ?1"
            " ORDER BY match_id GLOB ?2 DESC, length(match_id) DESC, match_id DESC LIMIT ?3"
            ") CROSS JOIN records USING (match_id) WHERE kind = ?4",
            (account.puuid, f"{account.platform}_*", count, Game.kind),
        )
        return [(game, slot) for data, slot in rows if (game := unpacked(Game, data))]
