import time

import pytest

from bot.parsing.references import PlayerReference
from bot.runtime.clock import DAY
from bot.startup.app import open_app
from bot.store.backups import back_up_daily
from bot.store.erasure_log import ErasureLog
from bot.store.restoring import restore_backup

ANA, BEN = PlayerReference("Anastasia", "EUW"), PlayerReference("Benedict", "EUW")
LINKS = "SELECT member_id, guild_id FROM links ORDER BY 1, 2"


@pytest.mark.parametrize(
    "erase",
    [
        lambda erasure: erasure.unlink(1, ANA),
        lambda erasure: erasure.remove_from_server(1, 100, None),
        lambda erasure: erasure.forget_member(1),
        lambda erasure: erasure.forget_player(ANA),
    ],
    ids=["one account", "one server", "a member", "a player"],
)
async def test_a_restore_repeats_later_erasures_and_no_earlier_one(settings, riot, erase):
    path = settings.database_path
    async with open_app(settings) as app:
        for player in (ANA, BEN):
            riot.add_player(player.name, player.tag)
        await app.erasure.forget_member(2)
        for link in [(1, 100, ANA), (1, 101, ANA), (2, 100, BEN)]:
            await app.links.link(*link)
        await back_up_daily(path, time.time())
        await erase(app.erasure)
        left = await app.db.all(LINKS)
    assert len(left) < 3
    assert b"anastasia" not in path.with_name("erasures.db").read_bytes().lower()

    path.write_bytes(b"damaged" * 999)
    restore_backup(path, None, time.time())
    async with open_app(settings) as app:
        assert await app.db.all(LINKS) == left
        await app.links.link(1, 102, ANA)
    async with open_app(settings) as app:
        assert (1, 102) in await app.db.all(LINKS)


async def test_an_erasure_is_remembered_while_an_older_backup_is_kept(app):
    path, now = app.settings.database_path, time.time()
    erasures = ErasureLog(app.db)
    await back_up_daily(path, now - DAY)
    await erasures.add([b"somebody"], now)
    await erasures.prune(now + 30 * DAY)
    assert b"somebody" in path.with_name("erasures.db").read_bytes()
    await back_up_daily(path, now + 30 * DAY)
    await erasures.prune(now + 30 * DAY)
    assert b"somebody" not in path.with_name("erasures.db").read_bytes()
