"""Deletes what has been kept long enough. docs/privacy.md promises these times."""

from bot.runtime.clock import Clock
from bot.runtime.settings import Settings
from bot.store.boards import BoardStore
from bot.store.corpus import CorpusStore
from bot.store.database import Database
from bot.store.feeds import FeedStore
from bot.store.future_times import correct_future_times
from bot.store.participants import ParticipantStore, prune_tombstones
from bot.store.scrubbing import scrub

_DAY = 86_400
# Above the collector's share, so that collecting stops before a member's game is dropped.
_SHARE_OF_CAP = 0.99


async def delete_expired(db: Database, settings: Settings, clock: Clock) -> None:
    """Delete old posts, tombstones, boards and names, and the oldest games over the size cap."""
    now, most_bytes = clock.now(), _SHARE_OF_CAP * settings.max_database_mb * 1e6
    await correct_future_times(db, now)
    await FeedStore(db).prune(now - _DAY)
    await prune_tombstones(db, now - _DAY)
    await BoardStore(db).prune(now - 7 * _DAY)
    await ParticipantStore(db).prune(now - 90 * _DAY)
    await CorpusStore(db).shrink_to(most_bytes, requested_before=now - 7 * _DAY)
    await scrub(db, settings.database_path)
