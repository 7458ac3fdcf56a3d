import asyncio
import json
import subprocess
import sys
from random import Random

import pytest
from msgspec.structs import replace

from bot.runtime.settings import load_settings
from bot.store.database import open_database
from bot.store.locks import refit_lock
from bot.store.records import Origin, Packed, RecordStore
from models.catalogue import RECIPES
from models.league.patch import Patch
from models.league.sides import Side
from tests.support.games import record_of
from tests.support.processes import riftstory
from tests.support.riot_server import KEY, PRODUCTION
from tests.support.simulator.generator import make_game
from tests.support.upkeep import ranked_games, ranked_player


def store(games):
    async def save():
        async with open_database(load_settings().database_path) as db:
            await RecordStore(db).save([Packed.of(game) for game in games], Origin.IMPORTED, 0)

    asyncio.run(save())


def test_status_of_a_fresh_install_says_what_is_missing(cli):
    result = cli("status")
    assert result.exit_code == 0
    assert "No Riot API key" in result.stdout
    assert "Discord token: not set" in result.stdout


def test_status_starts_without_the_network_libraries():
    check = "import sys, bot.cli.status; print({'discord', 'aiohttp'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"


def test_status_counts_the_corpus_by_patch_and_shows_no_secret(cli, monkeypatch):
    monkeypatch.setenv("RIFTSTORY_RIOT_KEY", KEY)
    monkeypatch.setenv("RIFTSTORY_DISCORD_TOKEN", "a-token")
    whole = record_of(make_game(1))
    store(
        replace(whole, match_id=f"EUW1_{n}", patch=Patch(16, n), timeline=None)
        for n in range(5, 11)
    )
    store([replace(whole, patch=Patch(16, 10))])

    (line,), text = cli("status", "--json").lines, cli("status").stdout
    assert list(line["corpus"].items())[:2] == [
        ("16.10", {"game": 2, "timeline": 1}),
        ("16.9", {"game": 1}),
    ]
    assert line["attention"] == []
    assert "Patch 26.10: games 2, with timelines 1." in text
    assert "Older: games 2." in text
    assert not any(secret in text + json.dumps(line) for secret in (KEY, "a-token"))


def test_a_refit_on_random_results_withholds_the_model_and_the_status_says_so(cli):
    game, coin = replace(record_of(make_game(1)), timeline=None), Random(0)
    store(replace(game, match_id=f"EUW1_{n}", winner=coin.choice([*Side])) for n in range(400))
    (outcome,) = cli("refit", "boxscore", "--json").lines
    assert outcome["withheld"]
    assert not outcome["promoted"]

    (status,) = cli("status", "--json").lines
    assert status["models"]["boxscore"]["last_refit"] == outcome
    assert any("boxscore model is withheld" in problem for problem in status["attention"])


def test_status_tells_of_a_damaged_model_until_it_is_restored(cli):
    load_settings().models_dir.mkdir(parents=True)
    (load_settings().models_dir / "tft.npz").write_text("not a model")
    assert "tft model's file is damaged" in cli("status").stdout
    assert cli("restore", "tft").exit_code == 0
    assert "is damaged" not in cli("status").stdout


def test_two_refits_never_overlap(cli):
    store([])
    with refit_lock(load_settings().data_dir):
        assert "A refit is running" in cli("refit", "tft", "--json").lines[0]["error"]
        assert "A refit is running" in cli("restore", "tft").stderr
    assert cli("refit", "tft").exit_code == 0


@pytest.mark.parametrize(
    ("arguments", "cause"), [((), "No Riot API key"), (("--region", "Mars"), "not a region")]
)
def test_collect_says_why_it_cannot_start(cli, arguments, cause):
    result = cli("collect", "--json", *arguments)
    assert result.exit_code == 1
    assert cause in result.lines[0]["error"]


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
async def test_collect_gathers_until_it_is_stopped(riot, app):
    riot.app_limits = PRODUCTION
    match_ids = ranked_games(riot, ranked_player(riot, platform="KR"), 3)
    arguments = "collect", "--region", "kr", "--json"
    async with (
        asyncio.timeout(60),
        riftstory(*arguments, riot_url=riot.url, riot_key=riot.key) as process,
    ):
        while not all([await app.games.stored(match_id) for match_id in match_ids]):
            await asyncio.sleep(0.05)
        process.terminate()
        opening, *_, summary = (await process.communicate())[0].decode().splitlines()
    assert process.returncode == 0
    assert opening == "Collecting on KR. Ctrl+C stops."
    assert json.loads(summary)["games"] >= 2  # the stop may come before the last is counted


def test_implausible_games_are_left_out_and_counted(cli):
    game = record_of(make_game(1))
    players = (replace(game.players[0], items=(-1, 0, 0, 0, 0, 0)), *game.players[1:])
    store([game, replace(game, match_id="EUW1_2", players=players)])
    result = cli("refit", "--json")
    assert result.exit_code == 0
    assert result.lines[0]["left_out"] == {"items": 1}
    assert "Left out: 1 for an impossible item." in cli("status").stdout
    assert "left out 1 of 2 stored games" in cli("status").stdout


def test_one_models_crash_does_not_stop_the_others(cli, monkeypatch):
    monkeypatch.setattr("models.draft.model.recipe.DraftRecipe.gather", lambda *_: 1 / 0)
    result = cli("refit", "--json")
    failed, *others = result.lines
    assert (result.exit_code, failed["reason"]["code"]) == (1, "refit_crashed")
    assert [line["model"] for line in others] == list(RECIPES)[1:]
