"""No power is cut here: these check that the disk is told to keep what was confirmed."""

import os
import re
from collections import defaultdict
from pathlib import Path

import pytest

from bot.parsing.references import PlayerReference
from bot.riot.key import KeyKind
from bot.riot.urgency import BATCH
from bot.services.models import ModelShelf
from bot.store.keys import SECRET_FILE, seal
from models.learning.model import Model
from tests.support.members import finish_game


@pytest.fixture
def synced(monkeypatch):
    """`synced(path)`: its contents were synced, and then its folder while that listed it."""
    files, names, fsync = set(), set(), os.fsync

    def record(descriptor):
        fsync(descriptor)
        files.add(os.fstat(descriptor).st_ino)
        if Path(f"/dev/fd/{descriptor}").is_dir():
            entries = os.scandir(descriptor)
            names.update((e.name, e.inode()) for e in entries if e.is_dir() or e.inode() in files)

    monkeypatch.setattr(os, "fsync", record)
    return lambda path: (path.name, path.stat().st_ino) in names


async def test_links_keys_and_settings_wait_for_the_disk_but_calls_to_riot_do_not(app, riot):
    statements = []
    await app.db._writer.set_trace_callback(statements.append)
    riot.add_player("Ana", "EUW")
    await app.links.link(1, 100, PlayerReference("Ana", "EUW"))
    await app.keys.set(KeyKind.LEAGUE, riot.key)
    await app.games.match(finish_game(riot, {}), BATCH)
    await app.guilds.set_platform(100, "KR")
    await app.feeds.start(100, 1, [420], 0)

    level, tables = None, defaultdict(set)
    for statement in statements:
        if statement.startswith("PRAGMA synchronous"):
            level = statement.split()[-1]
        elif written := re.search(r"INTO (\w+)", statement):
            tables[level].add(written[1])
    assert tables["FULL"] >= {"links", "riot_keys", "guilds", "feeds"}
    assert tables["NORMAL"] == {"riot_budgets", "records", "participants"}
    assert tables["FULL"].isdisjoint(tables["NORMAL"])


def test_the_secret_and_its_new_folder_are_synced(tmp_path, synced):
    seal(tmp_path / "new", "RGAPI-0")
    assert synced(tmp_path / "new")
    assert synced(tmp_path / "new" / SECRET_FILE)


def test_weights_are_synced_when_installed_and_restored(tmp_path, synced):
    shelf = ModelShelf(tmp_path / "models")
    for _ in range(2):
        shelf.install("tft", Model.shipped("tft"))
    assert list(map(synced, [tmp_path / "models", *tmp_path.glob("models/*")])) == [True] * 3
    shelf.restore("tft")
    assert synced(tmp_path / "models" / "tft.npz")


def test_the_token_is_synced_beside_the_other_settings(cli, tmp_path, synced, monkeypatch):
    async def accepted(*_):
        return 1

    monkeypatch.setattr("bot.cli.setup.application_id_of", accepted)
    monkeypatch.setattr("bot.cli.setup.tidy_token", str.strip)
    env = tmp_path / "data" / ".env"
    env.parent.mkdir()
    env.write_text("# Mine\n")
    assert cli("setup", input="a.b.c\n\n").exit_code == 0
    assert env.read_text() == "# Mine\nRIFTSTORY_DISCORD_TOKEN='a.b.c'\n"
    assert synced(env)
    assert env.stat().st_mode & 0o777 == 0o600
