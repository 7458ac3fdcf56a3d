import asyncio

import pytest

from bot.demo.generator import make_game
from tests.support.discord_exchange import APPLICATION_ID
from tests.support.loopback_discord import LoopbackDiscord
from tests.support.processes import riftstory


@pytest.fixture
async def discord():
    async with LoopbackDiscord() as server:
        yield server


async def test_the_real_process_tells_a_story_and_finishes_it_after_sigterm(discord, riot):
    game = make_game(1)
    match_id = riot.add_game(game.match, game.timeline)
    riot.fail("slow", endpoint="timeline", seconds=0.3)
    secrets = {"discord_token": discord.token, "riot_key": riot.key}
    async with (
        asyncio.timeout(60),
        riftstory("run", discord_url=discord.url, riot_url=riot.url, collect=0, **secrets) as bot,
    ):
        await discord.ready.wait()
        story = await (await discord.slash("story", match=match_id)).acknowledged()
        assert story.message is None
        bot.terminate()
        output = (await bot.communicate())[0].decode()

    assert bot.returncode == 0
    assert story.files["chart.png"].startswith(b"\x89PNG")
    assert match_id in story.message["embeds"][0]["footer"]["text"]
    assert {"story", "draft", "admin"} <= {command["name"] for command in discord.commands}
    assert f"https://discord.com/oauth2/authorize?client_id={APPLICATION_ID}" in output
    assert not any(text in output for text in (*secrets.values(), "Traceback", "Unclosed"))
