import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.runtime.settings import load_settings
from bot.startup.app import open_app
from bot.store.connection import connect
from bot.store.formats import MIGRATIONS, prepare
from models.errors import ExplainedError, because
from models.records.queue_choices import QUEUE_CHOICES
from models.records.record import Record
from tests.support.errors import refused
from tests.support.formats import EXPECTED, FORMATS, contents, fill


def query(path, sql):
    with closing(connect(path)) as connection:
        return connection.execute(sql).fetchall()


def without_new_fields(now, then):
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: without_new_fields(now[name], then[name]) for name in now if name in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_new_fields, now, then))
    return now


@pytest.mark.parametrize("archive", sorted(FORMATS.glob("*.zip")), ids=lambda path: path.stem)
async def test_every_stored_format_still_opens_whole(archive):
    settings = load_settings()
    shutil.unpack_archive(archive, settings.data_dir)
    expected = json.loads((settings.data_dir / EXPECTED).read_text())
    async with open_app(settings) as app:
        assert without_new_fields(await contents(app), expected) == expected
        assert await app.db.all("PRAGMA foreign_key_check") == []


async def test_a_feeds_trouble_from_format_1_keeps_its_words():
    settings, text = load_settings(), 'The bot needs "Embed Links" {here}.'
    shutil.unpack_archive(FORMATS / "001.zip", settings.data_dir)
    query(settings.database_path, f"UPDATE feeds SET trouble = '{text}'")
    async with open_app(settings) as app:
        (feed,) = await app.feeds.statuses()
    assert feed.trouble == because("verbatim", text=text)


@pytest.mark.parametrize("had_all", [True, False])
async def test_an_upgraded_feed_gets_the_digest_and_the_new_modes_if_it_had_every_queue(had_all):
    settings, queues = load_settings(), [400, 420, 430, 440, 490, 700, 710][not had_all :]
    shutil.unpack_archive(FORMATS / "001.zip", settings.data_dir)
    query(settings.database_path, f"UPDATE feeds SET queues = '{queues}'")
    async with open_app(settings) as app:
        (feed,) = await app.feeds.statuses()
        assert set(feed.queues) == set(QUEUE_CHOICES if had_all else queues)
        assert (await app.digests.next_time(feed.guild_id)).strftime("%a %H %Z") == "Mon 18 KST"


def test_the_current_format_has_an_archive_with_something_of_everything(tmp_path):
    archive, path = FORMATS / f"{len(MIGRATIONS):03}.zip", load_settings().database_path
    assert archive.exists(), "a new format needs: python -m tests.support.formats"
    shutil.unpack_archive(archive, path.parent)
    prepare(new := tmp_path / "new.db")
    layout = "SELECT name, sql FROM sqlite_schema ORDER BY name"
    assert query(path, layout) == query(new, layout), "change the format with a new migration"
    for (table,) in query(path, "SELECT name FROM sqlite_schema WHERE type = 'table'"):
        assert query(path, f"SELECT 1 FROM {table}"), f"{table} has no row"
    kinds = {(each.kind,) for each in Record.__subclasses__()}
    assert set(query(path, "SELECT kind FROM records")) == kinds


def test_an_upgrade_keeps_the_records_and_is_all_or_nothing(tmp_path, monkeypatch):
    prepare(path := tmp_path / "old.db")
    query(path, "INSERT INTO records VALUES ('game', 'KR_1', '16.4', 3, 'imported', 0, x'00')")
    step, change = tmp_path / "next.sql", "ALTER TABLE records ADD note DEFAULT 'new';\n"
    monkeypatch.setattr("bot.store.formats.MIGRATIONS", [*MIGRATIONS, step])

    step.write_text(f"{change}DROP TABLE missing;\n")
    with pytest.raises(sqlite3.OperationalError):
        prepare(path)
    assert query(path, "PRAGMA user_version") == [(len(MIGRATIONS),)]

    step.write_text(change)
    prepare(path)
    assert query(path, "PRAGMA user_version") == [(len(MIGRATIONS) + 1,)]
    assert query(path, "SELECT match_id, note FROM records") == [("KR_1", "new")]


def test_a_newer_format_is_refused(tmp_path):
    prepare(path := tmp_path / "new.db")
    query(path, f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
    with refused(ExplainedError, match="Upgrade riftstory"):
        prepare(path)


async def test_format_1s_reason_for_withholding_a_model_reads_the_same():
    settings = load_settings()
    shutil.unpack_archive(FORMATS / "001.zip", settings.data_dir)
    withhold = "json_set(value, '$.withheld', 'it {guesses}') WHERE name = 'refit.tft'"
    query(settings.database_path, f"UPDATE notes SET value = {withhold}")
    async with open_app(settings) as app:
        assert (await contents(app))["refit"]["withheld"] == "it {guesses}"


async def test_the_next_formats_archive_can_be_made(tmp_path):
    await fill(folder := tmp_path / "next")
    path = folder / load_settings().database_path.name
    for (table,) in query(path, "SELECT name FROM sqlite_schema WHERE type = 'table'"):
        assert query(path, f"SELECT 1 FROM {table}"), f"{table} has no row"
