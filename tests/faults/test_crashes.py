import asyncio
import json
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.runtime.settings import load_settings
from bot.services.models import ModelShelf
from bot.store.connection import connect
from bot.store.formats import MIGRATIONS, prepare
from tests.support.processes import environment
from tests.support.tft import tft_document

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")

GAMES = 1200
TABLE = "match_id,patch,minute,blue_win,gold\n" + "".join(
    f"A_{game},16.4,10,{game % 2},{game}\n" for game in range(GAMES)
)


def doomed(fate, *command, **settings):
    arguments = [sys.executable, "-B", "-m", "tests.support.doomed", str(fate), *command]
    return subprocess.run(arguments, env=environment(**settings), capture_output=True, text=True)


def killed_at(fate, *command, **settings):
    result = doomed(fate, *command, **settings)
    assert result.returncode == -signal.SIGKILL, result.stderr


def assert_import_finishes(cli, sql):
    ((kept,),) = sql("SELECT count(*) FROM records")
    assert 0 < kept < GAMES
    assert cli("import", "states.csv", "--json").lines == [
        {"added": GAMES - kept, "known": kept, "skipped": 0}
    ]
    assert sql("SELECT sum(records) FROM record_counts") == [(GAMES,)]
    assert sql("PRAGMA integrity_check") == [("ok",)]


async def test_a_kill_during_a_write_spares_the_bot_beside_it(story, riot, games, sql):
    await story(games[0])
    settings = {"riot_url": riot.url, "riot_key": riot.key}
    await asyncio.to_thread(killed_at, "INTO participants*5", "story", games[1], **settings)
    assert sql("SELECT count(*) FROM participants") == [(10,)]
    assert await story(games[1]) == "a story"
    assert riot.count("match") == 2
    assert sql("PRAGMA integrity_check") == [("ok",)]


def test_a_killed_import_keeps_its_finished_batches(cli, sql):
    Path("states.csv").write_text(TABLE)
    killed_at("COMMIT*3", "import", "states.csv")  # the first commit is the migration's
    assert_import_finishes(cli, sql)


def test_so_does_one_that_fills_the_disk(cli, sql):
    Path("states.csv").write_text(TABLE)
    prepare(load_settings().database_path)
    result = doomed(200_000, "import", "states.csv")
    assert result.returncode == 1
    assert result.stderr.splitlines()[-1].startswith("The disk")
    assert_import_finishes(cli, sql)


def test_a_killed_migration_changes_nothing(sql):
    killed_at("COMMIT*1", "import", ".")
    assert (sql("PRAGMA user_version"), sql("SELECT * FROM sqlite_schema")) == ([(0,)], [])
    prepare(load_settings().database_path)
    assert sql("PRAGMA user_version") == [(len(MIGRATIONS),)]


def test_a_refit_that_is_killed_or_fills_the_disk_leaves_the_model_in_use(cli):
    def games_behind():
        return ModelShelf(load_settings().models_dir).load("tft").card.games

    Path("tft.jsonl").write_text("\n".join(json.dumps(tft_document(n)) for n in range(300)))
    cli("import", "tft.jsonl")
    shipped, refit = games_behind(), ("refit", "tft", "--from-scratch")
    killed_at("tft.npz.riftstory-part*1", *refit)
    assert games_behind() == shipped
    with closing(connect(load_settings().database_path)):  # as a running bot would have it
        full = doomed(1000, *refit)
    assert (full.returncode, full.stderr.splitlines()[-1]) == (1, "Error: File too large")
    assert games_behind() == shipped
    assert cli(*refit).exit_code == 0
    assert games_behind() == 300


def test_a_backup_that_fills_the_disk_leaves_no_file(cli):
    Path("states.csv").write_text(TABLE)
    cli("import", "states.csv")
    Path("copies").mkdir()
    assert "disk" in doomed(100_000, "backup", "copies").stderr
    assert not list(Path("copies").iterdir())
