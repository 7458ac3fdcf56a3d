import random
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.parsing.references import PlayerReference
from bot.startup import background
from bot.startup.app import open_app
from tests.support.formats import FORMATS

PLAYERS = 3000


def fill(connection, stored_at):
    """In no order, so that pages split and merge as they do over months."""
    numbers = random.Random(1).sample(range(PLAYERS), PLAYERS)
    with connection:
        connection.executemany(
            "INSERT INTO participants (match_id, slot, puuid, name, tag, stored_at)"
            " VALUES (?, ?, ?, ?, 'EUW', ?)",
            [
                (f"KR_{n // 10}", n % 10, f"{'p' * 60}uuid{n:04}", f"Name{n:04}", stored_at(n))
                for n in numbers
            ],
        )


def readable(settings):
    raw = b"".join(path.read_bytes() for path in settings.data_dir.glob("riftstory.db*"))
    return {int(number) for number in re.findall(rb"(?:Name|uuid)(\d{4})", raw)}


@pytest.mark.parametrize("kept_one_in", [2, 7, PLAYERS])
async def test_expired_names_leave_no_bytes_behind(settings, kept_one_in):
    async with open_app(settings) as app:
        await background.housekeeping(app).step()
    with closing(sqlite3.connect(settings.database_path)) as connection:
        fill(connection, lambda n: 0 if n % kept_one_in else app.clock.now())
    async with open_app(settings) as app:
        await background.housekeeping(app).step()
        assert readable(settings) == set(range(0, PLAYERS, kept_one_in))


async def test_forgetting_clears_what_format_1_left_in_free_pages(settings):
    shutil.unpack_archive(FORMATS / "001.zip", settings.data_dir)
    with closing(sqlite3.connect(settings.database_path)) as connection:
        connection.execute("PRAGMA secure_delete = FAST")
        fill(connection, lambda _: 0)
        with connection:
            connection.execute("DELETE FROM participants WHERE stored_at = 0")
    remains = readable(settings)
    assert remains
    async with open_app(settings) as app:
        player = PlayerReference(f"Name{min(remains):04}", "EUW")
        assert (await app.erasure.forget_player(player)).scrubbed
        assert readable(settings) == set()


async def test_scrubbing_keeps_every_link_and_index(app, riot):
    riot.add_player("Ana", "EUW")
    account = await app.links.link(1, 100, PlayerReference("Ana", "EUW"))
    layout = "SELECT name, sql FROM sqlite_schema ORDER BY name"
    before = await app.db.all(layout)
    await background.housekeeping(app).step()
    await background.housekeeping(app).step()
    assert await app.db.all(layout) == before
    assert await app.links.shared(1, 100) == [account]
