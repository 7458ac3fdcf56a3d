import asyncio

import pytest

from bot.runtime.settings import load_settings
from bot.store.locks import bot_lock
from tests.support.discord_exchange import APPLICATION_ID
from tests.support.processes import riftstory
from tests.support.simulator.generator import make_game


@pytest.fixture
def run(loopback, riot):
    def start(**changes):
        settings = {"discord_url": loopback.url, "discord_token": loopback.token, "collect": False}
        return riftstory("run", riot_url=riot.url, riot_key=riot.key, **settings | changes)

    return start


async def output_of(process):
    output = (await asyncio.wait_for(process.communicate(), 60))[0].decode()
    assert not any(text in output for text in ("RGAPI", "Gabcde", "Traceback", "Unclosed"))
    return output


async def test_it_tells_a_story_and_finishes_it_after_sigterm(run, loopback, riot):
    game = make_game(1)
    match_id = riot.add_game(game.match, game.timeline)
    riot.fail("slow", endpoint="timeline", seconds=0.3)
    async with run() as bot:
        await asyncio.wait_for(loopback.ready.wait(), 60)
        story = await (await loopback.slash("story", match=match_id)).acknowledged()
        assert story.message is None
        bot.terminate()
        output = await output_of(bot)

    assert bot.returncode == 0
    assert "The bot is online" in output
    assert story.files["chart.png"].startswith(b"\x89PNG")
    assert match_id in story.message["embeds"][0]["footer"]["text"]
    assert {"story", "draft", "admin"} <= {command["name"] for command in loopback.commands}
    assert f"https://discord.com/oauth2/authorize?client_id={APPLICATION_ID}" in output


async def test_sigterm_during_a_stuck_start_is_a_clean_stop(run, loopback):
    loopback.fail("login", None)
    async with run() as bot:
        await loopback.called("login")
        bot.terminate()
        assert await output_of(bot) == ""
    assert bot.returncode == 0


async def test_a_second_bot_is_refused_until_the_first_dies(run, loopback):
    async with run() as first:
        await asyncio.wait_for(loopback.ready.wait(), 60)
        async with run() as second:
            assert "already running" in await output_of(second)
        assert (second.returncode, loopback.calls.count("login")) == (1, 1)
        first.kill()
    with bot_lock(load_settings().data_dir):
        pass


async def test_without_a_token_it_says_how_to_get_one(run):
    async with run(discord_token="") as bot:
        assert "discord.com/developers/applications" in await output_of(bot)
    assert bot.returncode == 1
