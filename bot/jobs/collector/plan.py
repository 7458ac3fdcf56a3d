"""Whether to collect, and where. It is all read from the database, so every process agrees."""

from bot.riot.key import KeyKind
from bot.startup.app import App
from bot.store.corpus import CorpusStore
from bot.store.notes import NoteStore
from models.league.platforms import PLATFORMS, platform_named, platform_route

_SWITCH = "collector.on"
# The rest of the cap is for what arrives before the next trim.
_SHARE_OF_CAP = 0.98


async def is_switched_on(app: App) -> bool:
    """An admin's choice wins over the setting."""
    chosen = await NoteStore(app.db).get(_SWITCH, bool)
    return app.settings.collect if chosen is None else chosen


async def switch(app: App, *, on: bool) -> None:
    await NoteStore(app.db).set(_SWITCH, on)


async def platforms_played(app: App) -> set[str]:
    named = await CorpusStore(app.db).platforms_in_use(app.admissions.admitted)
    # By way of their hosts, since old match ids name platforms that have merged.
    hosts = {platform_route(platform) for platform in named if platform_named(platform) == platform}
    return {platform for platform in PLATFORMS if platform_route(platform) in hosts}


async def make_room(app: App) -> bool:
    """False if the database is at its cap with no collected game left to drop."""
    return await CorpusStore(app.db).shrink_to(_most_bytes(app))


async def obstacle(app: App) -> str | None:
    """What keeps the collector from working, and what to do about it."""
    corpus = CorpusStore(app.db)
    if await corpus.size() > _most_bytes(app) and await corpus.last_collected_at() is None:
        return (
            "The database is at its cap with no collected games left to drop, so no more are "
            "collected. The bot's owner can raise RIFTSTORY_MAX_DATABASE_MB."
        )
    return (await app.keys.state(KeyKind.LEAGUE)).problem


def _most_bytes(app: App) -> float:
    return _SHARE_OF_CAP * app.settings.max_database_mb * 1e6
