import os
import shutil
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.runtime.clock import DAY
from bot.runtime.settings import load_settings
from bot.store.backups import BackupFolder, Occasion
from bot.store.connection import connect
from bot.store.formats import prepare
from bot.store.keys import seal
from bot.store.locks import bot_lock


@pytest.fixture
def live():
    """A connection with one server saved in the log, and another not yet committed."""
    prepare(load_settings().database_path)
    with closing(connect(load_settings().database_path)) as connection:
        connection.executescript(
            "INSERT INTO guilds VALUES (1, 'KR'); BEGIN; INSERT INTO guilds VALUES (2, 'RU');"
        )
        yield connection


def test_a_copy_made_during_a_write_restores(cli, live):
    seal(load_settings().data_dir, "key")
    result = cli("backup", "it's 100% mine?.db")
    assert result.exit_code == 0
    assert "key.secret" in result.output
    assert os.name != "posix" or Path("it's 100% mine?.db").stat().st_mode & 0o777 == 0o600

    prepare(restored := Path(shutil.copy("it's 100% mine?.db", "riftstory.db")))
    with closing(connect(restored)) as connection:
        assert connection.execute("SELECT * FROM guilds").fetchall() == [(1, "KR")]
        modes = connection.execute("SELECT * FROM pragma_journal_mode, pragma_auto_vacuum")
        assert modes.fetchall() == [("wal", 2)]


def test_a_folder_gets_a_dated_file(cli, live):
    Path("copies").mkdir()
    (line,) = cli("backup", "copies", "--json").lines
    assert [Path(line["path"])] == list(Path("copies").glob("riftstory-2*.db"))


def test_nothing_is_overwritten(cli, live):
    Path("mine.db").write_text("mine")
    for path in ("mine.db", load_settings().database_path):
        result = cli("backup", path)
        assert result.exit_code == 1
        assert "already exists" in result.stderr
    assert Path("mine.db").read_text() == "mine"


def test_a_missing_folder_is_named(cli, live):
    assert "no folder nowhere" in cli("backup", "nowhere/copy.db").stderr


def test_a_missing_database_is_not_created(cli):
    assert "no database" in cli("backup", "copy.db").stderr
    assert not list(Path().iterdir())


@pytest.mark.parametrize("folder", ["backups", "backups/", "backups.d/"])
def test_a_missing_folder_never_becomes_a_file(cli, live, folder):
    assert "no folder backups" in cli("backup", folder).stderr
    assert not Path(folder).exists()


def servers(path):
    with closing(connect(Path(path))) as connection:
        return [each for (each,) in connection.execute("SELECT guild_id FROM guilds")]


@pytest.fixture
def database():
    """Servers 1 to 3, of which yesterday's backup has two and the day before's one."""
    prepare(path := load_settings().database_path)
    with closing(connect(path)) as connection:
        for server in (1, 2, 3):
            connection.execute("INSERT INTO guilds VALUES (?, 'KR')", (server,))
            if server < 3:
                BackupFolder(path, time.time() - (3 - server) * DAY).add(connection, Occasion.DAILY)
    return path


def test_the_newest_backup_is_restored_and_that_can_be_undone(cli, database):
    (first,) = cli("restore-backup", "--json").lines
    assert servers(database) == [1, 2]
    (second,) = cli("restore-backup", "--json").lines
    assert second["path"] == first["path"]
    assert cli("restore-backup", Path(first["replaced"]).name).exit_code == 0
    assert servers(database) == [1, 2, 3]


def test_a_damaged_database_is_kept_as_it_was(cli, database):
    database.write_bytes(b"rubbish" * 1000)
    (line,) = cli("restore-backup", "--json").lines
    assert servers(database) == [1, 2]
    assert Path(line["replaced"]).read_bytes() == b"rubbish" * 1000


def test_a_copy_restores_on_another_computer(cli, database, monkeypatch, tmp_path):
    cli("backup", "it's 100% mine?.db")
    monkeypatch.setenv("RIFTSTORY_DATA_DIR", str(tmp_path / "new"))
    assert "no backup" in cli("restore-backup").stderr
    assert cli("restore-backup", "it's 100% mine?.db").exit_code == 0
    assert servers(load_settings().database_path) == [1, 2, 3]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda _: b"",
        lambda _: b"words",
        lambda b: b[:-5000],
        lambda b: b[:-4096] + bytes(4096),
    ],
    ids=["empty", "text", "cut short", "a lost page"],
)
def test_a_bad_backup_changes_nothing(cli, database, spoil):
    newest = BackupFolder(database, time.time()).sound()[0].path
    newest.write_bytes(spoil(newest.read_bytes()))
    assert "nothing was changed" in cli("restore-backup").stderr
    assert servers(database) == [1, 2, 3]


def test_nothing_is_restored_under_a_bot_or_another_command(cli, database):
    with bot_lock(database.parent):
        assert "already running" in cli("restore-backup").stderr
    with closing(connect(database)) as other:
        other.execute("SELECT * FROM guilds").fetchall()
        assert "has the database open" in cli("restore-backup").stderr
    assert servers(database) == [1, 2, 3]


def test_each_restore_points_to_the_other(cli):
    assert "riftstory restore-backup" in cli("restore").stderr
    assert "riftstory restore-backup" in cli("restore", "copy.db").stderr
    assert "riftstory restore draft" in cli("restore-backup", "draft").stderr


def test_restoring_a_folder_asks_which_backup(cli, database):
    Path("copies").mkdir()
    assert "copies is a folder" in cli("restore-backup", "copies").stderr
