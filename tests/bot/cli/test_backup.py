import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from bot.runtime.settings import load_settings
from bot.store.database import connect, prepare
from bot.store.keys import seal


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
