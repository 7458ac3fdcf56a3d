import asyncio
import json
import os
import signal
from pathlib import Path

import pytest

from bot.files import recognition, rows
from bot.runtime import cores
from bot.runtime.side_process import SideProcess
from bot.runtime.worker import compute
from models.league.sides import SLOTS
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


@pytest.fixture
def ctrl_c_in(monkeypatch):
    """Presses Ctrl+C at a function's first call, and gives the list of its calls."""

    def press(owner, name):
        original, calls = getattr(owner, name), []

        def pressing(*arguments):
            calls.append(arguments)
            if len(calls) == 1:
                # Called, not sent: a signal from the reading thread can miss the loop's wait.
                signal.getsignal(signal.SIGINT)(signal.SIGINT, None)
            return original(*arguments)

        monkeypatch.setattr(owner, name, pressing)
        return calls

    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield press
    signal.signal(signal.SIGINT, earlier)


@pytest.mark.parametrize("command", ["story", "import", "unimport"])
def test_ctrl_c_is_heard_while_a_timeline_waits_for_its_match(cli, ctrl_c_in, command):
    Path("alone.jsonl").write_text("\n".join(json.dumps(make_game(n).timeline) for n in range(3)))
    read = ctrl_c_in(recognition, "_record")
    result = cli(command, "alone.jsonl")
    asyncio.run(compute(int))  # waits for the thread that reads
    assert (result.exit_code, result.stderr.split()[-1], len(read)) == (1, "Aborted!", 1)


@pytest.mark.parametrize("command", ["import", "unimport"])
def test_ctrl_c_is_heard_while_a_tables_games_are_gathered(cli, ctrl_c_in, command):
    lines = (f"EUW1_{n},10,500,1" for n in range(50))
    Path("states.csv").write_text("\n".join(["match_id,minute,gold,blue_win", *lines]))
    read = ctrl_c_in(rows.Row, "stored_id")
    result = cli(command, "states.csv")
    asyncio.run(compute(int))
    assert (result.exit_code, result.stderr.split()[-1], len(read)) == (1, "Aborted!", 1)


@pytest.mark.parametrize(
    ("command", "header", "row"),
    [("odds", "minute,gold", "10,500"), ("draft", ",".join(SLOTS), "1,2,3,4,5,6,7,8,9,10")],
)
def test_ctrl_c_stops_a_long_table(cli, ctrl_c_in, command, header, row):
    Path("long.csv").write_text("\n".join([header, *[row] * 2500]))
    ctrl_c_in(rows.Row, "patch")
    result = cli(command, "--from", "long.csv")
    assert (result.exit_code, result.stderr.strip()) == (1, "Aborted!")
    assert len(result.stdout.splitlines()) < 2500
