"""Removes what has been kept long enough. docs/privacy.md promises these times."""

from bot.startup.app import App
from bot.store.boards import BoardStore
from bot.store.corpus import CorpusStore
from bot.store.future_times import correct_future_times
from bot.store.participants import ParticipantStore, prune_tombstones
from bot.store.scrubbing import scrub

_EVERY_SECONDS = 3600
_DAY = 86_400
# Above the collector's share, so that collecting stops before a member's game is dropped.
_SHARE_OF_CAP = 0.99


async def keep_house(app: App) -> None:
    while True:
        await tidy(app)
        await app.clock.sleep(_EVERY_SECONDS)


async def tidy(app: App) -> None:
    now, most_bytes = app.clock.now(), _SHARE_OF_CAP * app.settings.max_database_mb * 1e6
    await correct_future_times(app.db, now)
    await app.feeds.prune(now - _DAY)
    await prune_tombstones(app.db, now - _DAY)
    await BoardStore(app.db).prune(now - 7 * _DAY)
    await ParticipantStore(app.db).prune(now - 90 * _DAY)
    await CorpusStore(app.db).shrink_to(most_bytes, requested_before=now - 7 * _DAY)
    await scrub(app.db, app.settings.database_path)
