"""Deletes rows that have expired, and corrects times stored while the clock ran ahead."""

import logging
from typing import NamedTuple

from bot.runtime.clock import DAY
from bot.store.database import Database
from bot.store.participants import ParticipantStore

log = logging.getLogger(__name__)

_MINUTE, _HOUR = 60, 3600
# A table, the column that dates a row, and the days that docs/privacy.md promises.
_EXPIRY = (
    ("feed_posts", "ended_at", 1),
    ("tombstones", "erased_at", 1),
    ("draft_boards", "changed_at", 7),
    ("ranks", "last_at", 15),
    ("results", "ended_at", 15),
)
_DAYS_A_NAME_IS_KEPT = 90


class _Time(NamedTuple):
    table: str
    column: str
    ago: int = 0  # how long ago a time in the future is taken to have been
    ahead: int = _MINUTE  # how far in the future it may rightly be
    among: str = "TRUE"


_TIMES = (
    # An hour, as far back as the feed catches up, so that no game since the correction is missed.
    _Time("links", "linked_at", _HOUR),
    _Time("feeds", "started_at", _HOUR),
    _Time("feed_posts", "first_sent_at", _HOUR),
    _Time("feed_posts", "due_at", ahead=6 * _MINUTE),
    _Time("feed_posts", "held_until", ahead=2 * _MINUTE),
    _Time("feeds", "posted_at"),
    _Time("feeds", "digest_sent_at", _HOUR),
    # A digest that came up to a week early is not posted again.
    _Time("feeds", "digest_done_until", ahead=9 * DAY),
    # Too long ago to be taken for a reading during a game that is yet to be posted.
    _Time("ranks", "first_at", 3 * _HOUR),
    _Time("ranks", "last_at", 3 * _HOUR),
    _Time("accounts", "polled_at", _HOUR),
    _Time("accounts", "played_at", _HOUR),
    _Time("accounts", "confirmed_at", _HOUR),
    _Time("participants", "stored_at"),
    _Time("tombstones", "erased_at"),
    _Time("draft_boards", "changed_at"),
    # One origin at a time, as each has its own index.
    _Time("records", "stored_at", among="origin = 'collected'"),
    _Time("records", "stored_at", among="origin = 'requested'"),
)


async def delete_expired_rows(db: Database, now: float) -> None:
    for table, column, days in _EXPIRY:
        await db.write(f"DELETE FROM {table} WHERE {column} < ?", (now - days * DAY,))
    await ParticipantStore(db).prune(now - _DAYS_A_NAME_IS_KEPT * DAY)


async def correct_future_times(db: Database, now: float) -> None:
    corrected = 0
    async with db.transaction(durable=False) as transaction:
        for table, column, ago, ahead, among in _TIMES:
            changed = await transaction.execute(
                f"UPDATE {table} SET {column} = ? WHERE {column} > ? AND {among}",
                (int(now - ago), now + ahead),
            )
            corrected += changed.rowcount
    if corrected:
        log.warning("The clock was set back, so %d stored times were corrected.", corrected)
