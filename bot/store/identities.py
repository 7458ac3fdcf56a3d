"""Removes links, and what identifies a member or a player. Games stay: they name nobody."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import aiosqlite

from bot.store.database import Store
from bot.store.links import Account
from bot.store.participants import mark_erased
from models.records.riot_match import plain_riot_id

_CLIENT_MEMBER = "json_extract(CAST(state AS TEXT), '$.client.member_id')"
_MEMBERS = (
    "SELECT member_id FROM links UNION SELECT member_id FROM pools"
    " UNION SELECT member_id FROM rosters"
    " UNION SELECT owner_id FROM team_places UNION SELECT member_id FROM team_places"
    f" UNION SELECT author_id FROM draft_boards UNION SELECT {_CLIENT_MEMBER} FROM draft_boards"
)
_FORGET_DRAFTING = (
    "DELETE FROM pools WHERE member_id = ?",
    "DELETE FROM rosters WHERE member_id = ?",
    "DELETE FROM team_places WHERE ? IN (owner_id, member_id)",
    "DELETE FROM draft_boards WHERE author_id = ?",
    "UPDATE draft_boards SET state = CAST(json_remove(CAST(state AS TEXT), '$.client') AS BLOB)"
    f" WHERE {_CLIENT_MEMBER} = ?",
)


class Erased(NamedTuple):
    links: int
    games: int  # those that no longer name the player
    was_known: bool  # anything at all was stored
    accounts: Sequence[Account] = ()  # that a member unlinked
    scrubbed: bool = False  # neither the file nor its log holds a copy


class IdentityStore(Store):
    async def everyone(self) -> list[tuple[str, str, str]]:
        """List every stored PUUID, name and tag."""
        return await self.db.all(
            "SELECT puuid, name, tag FROM participants UNION SELECT puuid, name, tag FROM accounts"
        )

    async def members(self) -> list[int]:
        """List everybody about whom anything is stored by their member id."""
        return [each for each in await self.db.column(_MEMBERS) if each is not None]

    async def links(self) -> list[tuple[int, int | None, str]]:
        """List every link's member, server and PUUID."""
        return await self.db.all(
            "SELECT member_id, guild_id, puuid FROM links JOIN accounts ON account_id = id"
        )

    async def forget_drafting(self, member_id: int) -> None:
        """Delete their boards, pool and teams, and their place in others' boards and teams."""
        async with self.db.transaction() as transaction:
            for sql in _FORGET_DRAFTING:
                await transaction.execute(sql, (member_id,))

    async def unlink(
        self, member_id: int, accounts: Sequence[Account], guild_id: int | None, now: float
    ) -> Erased:
        """Delete links in one server, or else everywhere. An account goes with its last link."""
        links = games = 0
        async with self.db.transaction() as transaction:
            for account in accounts:
                removed = await transaction.execute(
                    "DELETE FROM links WHERE member_id = ?1 AND account_id = ?2"
                    " AND (?3 IS NULL OR guild_id = ?3)",
                    (member_id, account.id, guild_id),
                )
                links += removed.rowcount
                still_linked = "SELECT 1 FROM links WHERE account_id = ?"
                if not await transaction.execute_fetchall(still_linked, (account.id,)):
                    games += await _drop_account(transaction, account, member_id, now)
        return Erased(links, games, bool(accounts), accounts)

    async def erase(self, puuids: Collection[str], name: str, tag: str, now: float) -> Erased:
        """Delete a player's accounts, links and names, whoever linked or asked for them."""
        rows = [(puuid,) for puuid in puuids]
        async with self.db.transaction() as transaction:
            await mark_erased(transaction, [*puuids, plain_riot_id(name, tag)], now)
            links = await transaction.executemany(
                "DELETE FROM links WHERE account_id IN (SELECT id FROM accounts WHERE puuid = ?)",
                rows,
            )
            await transaction.executemany("DELETE FROM accounts WHERE puuid = ?", rows)
            games = await transaction.executemany("DELETE FROM participants WHERE puuid = ?", rows)
        return Erased(links.rowcount, games.rowcount, bool(links.rowcount or games.rowcount))


async def _drop_account(
    transaction: aiosqlite.Connection, account: Account, member_id: int, now: float
) -> int:
    """Delete the account and the names that its link alone stored, and count those games."""
    await mark_erased(transaction, [account.puuid, plain_riot_id(account.name, account.tag)], now)
    await transaction.execute("DELETE FROM accounts WHERE id = ?", (account.id,))
    # Anybody can link any account, so names stay that others' commands or links need.
    # By name too: a TFT key or an earlier key gave the player other PUUIDs.
    games = await transaction.execute(
        "DELETE FROM participants WHERE by_link AND puuid NOT IN (SELECT puuid FROM accounts)"
        " AND puuid IN (SELECT ? UNION SELECT puuid FROM participants"
        "  WHERE name = ? COLLATE NOCASE AND tag = ? COLLATE NOCASE)"
        " AND NOT EXISTS (SELECT 1 FROM participants AS mate CROSS JOIN accounts USING (puuid)"
        "  CROSS JOIN links ON account_id = id"
        "  WHERE mate.match_id = participants.match_id AND member_id != ?)",
        (account.puuid, account.name, account.tag, member_id),
    )
    return games.rowcount
