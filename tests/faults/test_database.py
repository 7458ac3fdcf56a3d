import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from bot.runtime.settings import load_settings
from bot.store.connection import connect
from bot.store.formats import MIGRATIONS, prepare
from bot.store.records import StoredCorpus
from bot.text.attention import attention
from models.errors import StorageError
from models.records.game import Game
from tests.support.disk import fill_disk

EXAMPLES = {
    "draft": {"blue": "garen"},
    "pick": {"champion": "jinx"},
    "pool set": {"top": "garen"},
    "link": {"riot_id": "Player 1#DEMO"},
    "unlink": {},
}


async def test_a_full_disk_fails_no_story_and_needs_attention(app, story, games, sql):
    await story(games[0])
    await app.db.write("PRAGMA max_page_count = 1")  # as low as the pages in use allow
    assert {await story(match_id) for match_id in games} == {"a story"}
    assert "disk is full" in attention(await app.status.read(), str)[0]
    await app.db.write("PRAGMA max_page_count = 1000000")
    assert await story(games[2]) == "a story"
    assert attention(await app.status.read(), str) == []
    assert sql("PRAGMA integrity_check") == [("ok",)]


async def test_with_no_write_possible_a_players_story_is_told(app, wire, riot, games, monkeypatch):
    fill_disk(app.db, monkeypatch)
    exchange = await (await wire.slash("story", match="Player 1#DEMO")).answered()
    assert exchange.files, exchange.message
    assert riot.count("timeline") == 1
    assert "disk is full" in attention(await app.status.read(), str)[0]


async def test_under_a_lock_every_command_is_acknowledged_and_then_finishes(wire, story, games):
    await story(games[0])
    with closing(connect(load_settings().database_path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        waiting = [await wire.slash(name, **options) for name, options in EXAMPLES.items()]
        waiting.append(await wire.slash("story", match=games[1]))
        await asyncio.gather(*(each.acknowledged() for each in waiting))
        assert await story(games[0]) == "a story"
        assert not any(each.message for each in waiting)
    await wire.bot.finish_replies()
    assert not any("locked" in each.message["content"] for each in waiting if each.message)
    assert waiting[-1].files


async def test_a_lock_that_lasts_is_explained(app, story, games):
    await app.db.write("PRAGMA busy_timeout = 10")
    with closing(connect(load_settings().database_path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert "locked by another program" in await story(games[0])
    assert await story(games[0]) == "a story"


async def test_queued_writes_do_not_each_wait_out_the_lock(app):
    await app.db.write("PRAGMA busy_timeout = 10")
    with closing(connect(load_settings().database_path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        writes = (app.db.write("DELETE FROM notes") for _ in range(50))
        errors = await asyncio.gather(*writes, return_exceptions=True)
    assert all(isinstance(error, StorageError) for error in errors)
    assert sum(isinstance(error.__cause__, sqlite3.Error) for error in errors) == 1


async def test_damaged_pages_are_explained(app, story, games, sql):
    await story(games[0])
    ((page,),) = sql("SELECT rootpage FROM sqlite_schema WHERE name = 'records'")
    sql("PRAGMA wal_checkpoint(TRUNCATE)")
    with app.settings.database_path.open("r+b") as file:
        file.seek(4096 * (page - 1))
        file.write(b"\xff" * 4096)
    assert "restore a backup" in await story(games[0])


@pytest.mark.parametrize("command", ["status", "refit tft", "import .", "backup copy.db"])
def test_a_file_that_is_no_database_is_explained_and_left_alone(cli, command):
    path = load_settings().database_path
    path.parent.mkdir()
    path.write_bytes(junk := b"not a database " * 500)
    result = cli(*command.split())
    assert "database is damaged" in result.output
    assert (result.exit_code, path.read_bytes()) == (1, junk)


async def test_a_damaged_record_is_passed_over_and_fetched_again(story, games, sql):
    for match_id in games:
        await story(match_id)
    sql("UPDATE records SET data = substr(data, 1, 500) WHERE match_id = ?", games[0])
    sql("UPDATE riot_budgets SET budget = x'c1'")
    with closing(connect(load_settings().database_path)) as connection:
        assert len(list(StoredCorpus(connection).read(Game))) == 2
        assert await story(games[0]) == "a story"
        assert len(list(StoredCorpus(connection).read(Game))) == 3


def test_many_connections_can_create_the_database_at_once(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        for path in (tmp_path / str(attempt) / "new.db" for attempt in range(10)):
            list(pool.map(prepare, [path] * 4))
            with closing(connect(path)) as connection:
                pragmas = "pragma_user_version, pragma_journal_mode, pragma_auto_vacuum"
                found = connection.execute(f"SELECT * FROM {pragmas}").fetchone()
            assert found == (len(MIGRATIONS), "wal", 2)
