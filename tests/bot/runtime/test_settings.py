from pathlib import Path

import pytest

from bot.runtime.settings import load_settings
from models.errors import ExplainedError
from tests.support.errors import refused

LINE = "RIFTSTORY_RIOT_KEY=hunter2\n"


def settings_from(content):
    Path(".env").write_bytes(content.encode() if isinstance(content, str) else content)
    return load_settings()


@pytest.mark.parametrize(
    "content",
    [
        f"\ufeff{LINE}",
        LINE.replace("\n", " \r\n"),
        LINE.lower(),
        "export RIFTSTORY_RIOT_KEY = 'hunter2' # mine",
        f"OTHER_PROGRAM=1\n# RIFTSTORY_RIOT_KEY: old\n{LINE}",
    ],
)
def test_however_it_is_saved_the_key_is_read(content, caplog):
    assert settings_from(content).riot_key == "hunter2"
    assert not caplog.text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"A=1\n" + LINE.encode("utf-16-le"), "Save it again as UTF-8"),
        ("\n\nRIFTSTORY_RIOT_KEY: hunter2", "line 3 is not NAME=value"),
        (f"set {LINE}", "line 1 is not NAME=value"),
        ('RIFTSTORY_RIOT_KEY="hunter2', "line 1 is not NAME=value"),
        ("RIFTSTORY_RIOT_KEY=“hunter2”", "curly quotes"),
        ('RIFTSTORY_DATA_DIR="C:\\riftstory"', "Windows path"),
        ("RIFTSTORY_ADMIN_GUILDS=hunter2", "RIFTSTORY_ADMIN_GUILDS is not valid"),
        (LINE * 5000, "limit of 64 KB"),
    ],
    ids=range(8),
)
def test_a_setting_that_would_be_lost_is_explained_without_its_value(content, cause):
    with refused(ExplainedError, match=cause) as raised:
        settings_from(content)
    assert "hunter2" not in repr(raised.value.reason)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_what_notepad_and_powershell_save_is_read(encoding, monkeypatch):
    monkeypatch.delenv("RIFTSTORY_DATA_DIR")
    found = settings_from(f"RIFTSTORY_DATA_DIR=José\r\n{LINE}".encode(encoding))
    assert (found.data_dir.name, found.riot_key) == ("José", "hunter2")


@pytest.mark.parametrize("typed", ["riftstory.db", "riftstory.db/data"])
def test_a_data_folder_that_is_a_file_is_blamed_on_its_setting(cli, monkeypatch, typed):
    Path("riftstory.db").touch()
    monkeypatch.setenv("RIFTSTORY_DATA_DIR", typed)
    result = cli("status")
    assert result.exit_code == 1
    assert "RIFTSTORY_DATA_DIR is not valid: it must be a folder, not a file" in result.stderr


def test_a_stray_byte_in_a_comment_changes_no_value(caplog):
    found = settings_from(b"# Jos\xe9\n" + "RIFTSTORY_RIOT_KEY=Иван".encode())
    assert (found.riot_key, caplog.text) == ("Иван", "")


def test_a_value_whose_encoding_is_a_guess_is_pointed_out(caplog):
    settings_from("\nRIFTSTORY_RIOT_KEY=Иван".encode("cp1251"))
    assert "line 2 is not UTF-8" in caplog.text


def test_a_misspelt_name_and_a_stray_line_are_pointed_out(caplog):
    assert settings_from("RIFTSTORY_RIOT_API_KEY=hunter2\nhunter2").riot_key is None
    assert "Did you mean RIFTSTORY_RIOT_KEY?" in caplog.messages[0]
    assert "line 2 is not NAME=value" in caplog.messages[1]
    assert "hunter2" not in caplog.text


def test_the_environment_wins_then_this_folder_then_the_data_folder(monkeypatch):
    Path("data").mkdir()
    Path("data/.env").write_text("RIFTSTORY_RIOT_KEY=a\nRIFTSTORY_TFT_KEY=a\nRIFTSTORY_COLLECT=Off")
    monkeypatch.setenv("RIFTSTORY_RIOT_KEY", "hunter2")
    monkeypatch.setenv("RIFTSTORY_TFT_KEY", "")
    found = settings_from("RIFTSTORY_RIOT_KEY=b\nRIFTSTORY_TFT_KEY=b\nRIFTSTORY_ADMIN_GUILDS=1, 2")
    assert (found.riot_key, found.tft_key, found.collect) == ("hunter2", "b", False)
    assert found.admin_guilds == {1, 2}
    assert "hunter2" not in repr(found)
