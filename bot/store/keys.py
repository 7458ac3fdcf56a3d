"""Riot keys, encrypted with a secret kept outside the database, and what each has spent."""

from pathlib import Path
from typing import NamedTuple

from cryptography.fernet import Fernet, InvalidToken

from bot.store.database import Database
from models.durable import replacing
from models.errors import StorageError

SECRET_FILE = "key.secret"


class KeyRow(NamedTuple):
    sealed: bytes | None = None
    rejected_fingerprint: str | None = None
    rejected_since: float = 0.0
    probed_at: float = 0.0


async def key_rows(db: Database) -> dict[str, KeyRow]:
    rows = await db.all(
        "SELECT kind, sealed, rejected_fingerprint, rejected_since, probed_at FROM riot_keys"
    )
    return {kind: KeyRow(*rest) for kind, *rest in rows}


async def save_key(db: Database, kind: str, sealed: bytes) -> None:
    await db.write("REPLACE INTO riot_keys (kind, sealed) VALUES (?, ?)", (kind, sealed))


async def remove_key(db: Database, kind: str) -> bool:
    return bool(await db.write("DELETE FROM riot_keys WHERE kind = ? AND sealed NOT NULL", (kind,)))


async def mark_rejected(db: Database, kind: str, fingerprint: str, now: float) -> None:
    """Record a rejection. A key that was already rejected keeps the time of the first."""
    await db.write(
        "INSERT INTO riot_keys VALUES (?1, NULL, ?2, ?3, ?3) ON CONFLICT DO UPDATE SET "
        "rejected_since = iif(rejected_fingerprint IS ?2, rejected_since, ?3), "
        "rejected_fingerprint = ?2, probed_at = ?3",
        (kind, fingerprint, now),
    )


async def clear_rejection(db: Database, fingerprint: str) -> None:
    sql = "UPDATE riot_keys SET rejected_fingerprint = NULL WHERE rejected_fingerprint = ?"
    await db.write(sql, (fingerprint,))


def seal(data_dir: Path, key: str) -> bytes:
    """Encrypt the key. A secret that merely cannot be opened is kept: other keys need it."""
    try:
        return (_read_secret(data_dir) or _make_secret(data_dir)).encrypt(key.encode())
    except OSError as error:
        raise StorageError("key_not_saved", file=SECRET_FILE) from error


def unseal(data_dir: Path, sealed: bytes) -> str | None:
    """Decrypt the key. None if the secret is lost, damaged, unreadable or not the right one."""
    try:
        secret = _read_secret(data_dir)
        return secret.decrypt(sealed).decode() if secret else None
    except (OSError, InvalidToken):
        return None


def _read_secret(data_dir: Path) -> Fernet | None:
    try:
        return Fernet((data_dir / SECRET_FILE).read_bytes())
    except (FileNotFoundError, ValueError):
        return None


def _make_secret(data_dir: Path) -> Fernet:
    secret = Fernet.generate_key()
    with replacing(data_dir / SECRET_FILE, 0o600) as unfinished:
        unfinished.write_bytes(secret)
    return Fernet(secret)


async def load_budget(db: Database, fingerprint: str, route: str) -> tuple[int, bytes | None]:
    """Read the revision and the encoded budget; revision 0 is a route never called."""
    sql = "SELECT revision, budget FROM riot_budgets WHERE fingerprint = ? AND route = ?"
    return await db.one(sql, (fingerprint, route)) or (0, None)


async def save_budget(
    db: Database, fingerprint: str, route: str, revision: int, budget: bytes
) -> bool:
    """Save it and give True, unless another process has saved since `revision` was loaded."""
    changed = await db.write(
        "INSERT INTO riot_budgets VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE "
        "SET revision = excluded.revision, budget = excluded.budget "
        "WHERE revision = excluded.revision - 1",
        (fingerprint, route, revision + 1, budget),
        durable=False,
    )
    return changed == 1


async def budgets_by_route(db: Database, fingerprint: str) -> dict[str, bytes]:
    sql = "SELECT route, budget FROM riot_budgets WHERE fingerprint = ? ORDER BY route"
    return dict(await db.all(sql, (fingerprint,)))
