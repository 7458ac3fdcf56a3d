import json
import os

import pytest

from bot.runtime import cores
from bot.runtime.side_process import SideProcess
from tests.support.simulator.generator import make_game
from tests.support.tft import tft_document


@pytest.mark.parametrize("command", ["story --as 1 --json", "story", "boxscore --json", "tft"])
def test_games_shared_with_another_process_print_the_same(cli, command, tmp_path, monkeypatch):
    games = [make_game(seed) for seed in range(4)]
    documents = [half for game in games for half in (game.match, game.timeline)]
    documents += [{}, *map(tft_document, range(10, 14))]
    (file := tmp_path / "games.jsonl").write_text("\n".join(map(json.dumps, documents)))
    alone = cli(*command.split(), file)
    take, taken = SideProcess.take, []

    def take_once_ready(process, batch):
        process._ready.result()
        taken.append(take(process, batch))
        return taken[-1]

    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setattr(cores, "_ALONE_SECONDS", 0)
    monkeypatch.setattr(cores, "_ALONE_ITEMS", 1)
    monkeypatch.setattr(cores, "_BATCH_SECONDS", 100)
    monkeypatch.setattr(SideProcess, "take", take_once_ready)
    shared = cli(*command.split(), file)
    assert any(taken) and alone.stdout
    assert (shared.stdout, shared.stderr) == (alone.stdout, alone.stderr)
