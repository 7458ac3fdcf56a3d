"""The rate ledger: one row for each Riot key and route."""

from bot.store.database import Database


async def load_budget(db: Database, fingerprint: str, route: str) -> tuple[int, bytes | None]:
    """The revision and the encoded budget; revision 0 is a route never called."""
    row = await db.one(
        "SELECT revision, budget FROM riot_budgets WHERE fingerprint = ? AND route = ?",
        (fingerprint, route),
    )
    return (row[0], row[1]) if row else (0, None)


async def save_budget(
    db: Database, fingerprint: str, route: str, revision: int, budget: bytes
) -> bool:
    """False, with nothing written, if another process saved since `revision` was loaded."""
    changed = await db.write(
        "INSERT INTO riot_budgets VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE "
        "SET revision = excluded.revision, budget = excluded.budget "
        "WHERE revision = excluded.revision - 1",
        (fingerprint, route, revision + 1, budget),
        durable=False,
    )
    return changed == 1


async def budgets_by_route(db: Database, fingerprint: str) -> dict[str, bytes]:
    rows = await db.all(
        "SELECT route, budget FROM riot_budgets WHERE fingerprint = ? ORDER BY route",
        (fingerprint,),
    )
    return dict(rows)
