import shutil
import time
from contextlib import closing, suppress
from types import SimpleNamespace

import pytest

from bot.jobs.upkeep import backup_job
from bot.runtime.clock import DAY
from bot.runtime.settings import load_settings
from bot.store.backups import KEPT_DAYS, BackupFolder, Occasion, back_up_daily
from bot.store.connection import connect
from bot.store.database import open_database
from bot.store.formats import prepare
from bot.store.scrubbing import scrub
from bot.text.attention import attention
from models.errors import StorageError
from tests.support.formats import FORMATS

NOW = int(time.time())


@pytest.fixture
def database():
    prepare(path := load_settings().database_path)
    return path


@pytest.fixture
def format_1():
    shutil.unpack_archive(FORMATS / "001.zip", load_settings().data_dir)
    return load_settings().database_path


def ages(database, day):
    return [each.age / DAY for each in BackupFolder(database, NOW + day * DAY).listed(*Occasion)]


async def run_for(database, days):
    for day in days:
        await back_up_daily(database, NOW + day * DAY)


async def test_one_is_made_a_day_and_three_are_kept(database):
    await run_for(database, [quarter / 4 for quarter in range(21)])
    assert ages(database, 5) == [0, 1, 2]


async def test_a_clock_that_was_a_year_ahead_stops_no_backups(database):
    await run_for(database, [365, 0, 1])
    assert ages(database, 1) == [0, 1]


async def test_nothing_of_ours_outlasts_a_week(format_1):
    prepare(format_1)
    folder = BackupFolder(format_1, NOW)
    folder.new_path(Occasion.REPLACED).touch()
    (folder.path / "unfinished-abc").mkdir()
    (folder.path / "mine.db").touch()
    await run_for(format_1, [KEPT_DAYS + 1])
    assert ages(format_1, KEPT_DAYS + 1) == [0]
    assert len(list(folder.path.iterdir())) == 2


async def test_a_damaged_database_pushes_out_no_last_backup(database, caplog):
    await run_for(database, [0])
    whole = database.read_bytes()
    database.write_bytes(whole[:8192] + b"x" * (len(whole) - 8192))
    with suppress(StorageError):
        await run_for(database, [30])
    assert ages(database, 30) == [30]


async def test_on_a_full_disk_older_ones_go_and_the_newest_stays(database, monkeypatch, caplog):
    await run_for(database, range(3))
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    await run_for(database, [3])
    assert ages(database, 3) == [1]
    assert "backup_no_room" in caplog.text


def test_an_old_file_is_backed_up_once_before_it_is_migrated(format_1):
    prepare(format_1)
    prepare(format_1)
    (backup,) = BackupFolder(format_1, NOW).listed(*Occasion)
    with closing(connect(backup.path)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (1,)


async def test_and_before_it_is_rebuilt(format_1):
    async with open_database(format_1) as db:
        shutil.rmtree(BackupFolder(format_1, NOW).path)
        assert await scrub(db)
    assert [each.kind for each in BackupFolder(format_1, NOW).sound()] == [Occasion.UPGRADE]


async def test_a_skipped_backup_is_in_the_status_until_one_is_made(app, monkeypatch):
    job = backup_job(app.db, app.clock)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
        await job.step()
    assert "not backed up" in " ".join(attention(await app.status.read(), str))
    await job.step()
    assert (await app.status.read()).backup_trouble is None
