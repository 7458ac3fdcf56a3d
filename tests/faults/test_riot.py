import asyncio

import aiohttp
import pytest

from bot.riot import budget, transport
from bot.riot.key import KeyKind
from bot.riot.urgency import BATCH
from bot.store.keys import SECRET_FILE
from tests.support.members import finish_game, link
from tests.support.processes import riftstory


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr(transport, "RETRY_DELAYS", (0, 0, 0))
    monkeypatch.setattr(budget, "_UNLEARNED_GAP_SECONDS", 0)
    monkeypatch.setattr(budget, "_PAUSE_MARGIN_SECONDS", 0.01)


@pytest.mark.parametrize(
    ("fault", "cause"), [("hang", "too slow"), ("html", "garbled"), ("cut-off", "garbled")]
)
async def test_trouble_is_explained_and_trying_again_goes_on_from_there(
    wire, riot, games, monkeypatch, fault, cause
):
    await wire.bot.app.games.match(games[0], BATCH)
    riot.fail(fault, times=4)
    with monkeypatch.context() as patched:
        if fault == "hang":
            patched.setattr(transport, "_TIMEOUT", aiohttp.ClientTimeout(total=0.1))
        failed = await (await wire.slash("story", match=games[0])).answered()
    assert cause in failed.message["content"]
    assert (await (await wire.click(failed, "Try again")).answered()).files
    assert riot.count("match") == 1


async def test_members_waiting_behind_429s_of_every_kind_get_their_stories(story, riot, games):
    for kind in ("bare", "application", "method", "service", "server"):
        riot.fail(kind, seconds=0.02)
    assert await asyncio.gather(*map(story, games, range(1, 4))) == ["a story"] * 3


@pytest.mark.parametrize("kind", ["application", "method", "service", "server"])
async def test_a_long_429_is_told_to_everyone_and_stored_games_still_work(story, riot, games, kind):
    await story(games[0])
    riot.fail(kind, endpoint="match", seconds=90)  # its timeline is asked for at the same time
    assert "Try again in about 9" in await story(games[1])
    stored, new = await asyncio.gather(story(games[0], 2), story(games[2], 3))
    assert (stored, riot.count("match")) == ("a story", 2)
    assert "busy" in new


async def test_one_member_cannot_use_up_the_key(story, riot, games):
    riot.app_limits = "7:120"
    assert [await story(match_id) for match_id in games[:2]] == ["a story"] * 2
    assert "kept for other members" in await story(games[2])
    assert await story(games[0]) == await story(games[2], member=2) == "a story"


async def test_a_whole_recap_fits_a_members_share_of_a_personal_key(server, riot):
    riot.app_limits = "100:120"
    puuid = await link(server, riot, "Ana")
    for game in range(20):
        finish_game(riot, {0: puuid}, ago=3600 * game)
    assert "last 20 games" in (await server.slash("recap")).embeds[0].title


async def test_a_lost_secret_is_explained_and_stored_games_still_work(app, story, riot, games):
    await story(games[0])
    await app.keys.set(KeyKind.LEAGUE, riot.key)
    (app.settings.data_dir / SECRET_FILE).unlink()
    assert "key.secret in the data folder is lost" in await story(games[1])
    assert await story(games[0]) == "a story"


async def test_a_terminal_batch_beside_the_bot_does_not_overrun_the_key(story, riot):
    riot.app_limits = "8:1"
    batch, asked = ([finish_game(riot, {}) for _ in range(4)] for _ in range(2))
    async with riftstory("story", *batch, riot_url=riot.url, riot_key=riot.key) as terminal:
        while not riot.calls and terminal.returncode is None:
            await asyncio.sleep(0.005)
        assert await asyncio.gather(*map(story, asked)) == ["a story"] * 4
        await terminal.communicate()
    assert (terminal.returncode, len(riot.calls), riot.overruns) == (0, 16, 0)
