"""The whole bot, unattended for two simulated days and their refits, against the loopback Riot.

An idle hour costs nearly a second, so the machine is off for most of those that prove nothing.
"""

import asyncio
import dataclasses
import logging
from collections import Counter
from contextlib import asynccontextmanager
from unittest.mock import AsyncMock

import discord

from bot.jobs.nightly import night_after
from bot.jobs.scheduler import run_jobs
from bot.runtime.settings import load_settings
from bot.startup.app import open_app
from bot.startup.client import Riftstory
from tests.support.clock import SimulatedClock
from tests.support.discord_server import open_server
from tests.support.members import finish_game
from tests.support.riot_server import FakeRiot
from tests.support.upkeep import ranked_games, ranked_player, running

HOUR = 3600
GAMES_A_PATCH = 360
OLD_PATCH, NEW_PATCH = "16.24", "17.1"


class Deployment:
    def __init__(self, server, riot):
        self.server, self.riot, self.clock = server, riot, riot.clock
        self.owner = server.env.create_user("owner")
        self.feed = server.guild.create_text_channel("games")
        self.climbers = [ranked_player(riot, tier) for tier in ("SILVER", "GOLD", "MASTER") * 6]
        self.ana, self.bo = riot.add_player("Ana", "EUW"), riot.add_player("Bo", "EUW")
        self.finished = []

    @asynccontextmanager
    async def started(self, settings):
        """A new process: nothing but the data folder is left of the last one."""
        async with open_app(settings, self.clock) as self.app:
            bot = Riftstory(self.app)
            await self.server.env.restart_bot(bot)
            bot.application.owner = discord.Object(self.owner.id)
            bot.application_info = AsyncMock(return_value=bot.application)
            async with running(run_jobs(self.clock, *bot.background)):
                yield

    async def meanwhile(self, action):
        """Time creeps on while a member waits, since the answer may need quota."""
        task = asyncio.create_task(action)
        while not task.done():
            await self.clock.run_for(0.1)
            await asyncio.wait([task], timeout=0.002)
        return task.result()

    async def slash(self, name, by=None, **options):
        return await self.meanwhile(self.server.slash(name, by, **options))

    def ladder_plays(self, patch):
        games_each = GAMES_A_PATCH // len(self.climbers)
        for puuid in self.climbers:
            ranked_games(self.riot, puuid, games_each, version=f"{patch}.1.1", alike=False)

    def members_finish(self, *puuids):
        self.finished.append(finish_game(self.riot, dict(enumerate(puuids))))

    async def members_play(self, games):
        for number in range(games):
            await self.clock.run_for(HOUR / 2)
            self.members_finish(*[(self.ana, self.bo), (self.ana,), (self.bo,)][number % 3])

    async def run_past_the_refit(self):
        now = self.clock.now()
        await self.clock.run_for(night_after(now) + HOUR / 2 - now)

    async def games_by_patch(self):
        return {patch: n["game"] for patch, n in (await self.app.status.read()).corpus.items()}

    def posts(self):
        footers = [message.embeds[0].footer.text.split() for message in self.feed.history()]
        return Counter(word for footer in footers for word in footer if word.startswith("EUW1_"))


async def first_day(bot):
    server = bot.server
    await bot.slash("link", server.member, riot_id="Ana#EUW")
    await bot.slash("link", server.other, riot_id="Bo#EUW")
    await bot.slash("admin feed", server.admin, channel=bot.feed)
    bot.ladder_plays(OLD_PATCH)

    await bot.clock.run_for(600)
    so_far = (await bot.games_by_patch())[OLD_PATCH]
    assert 0 < so_far < GAMES_A_PATCH
    bot.members_finish(bot.ana)
    assert (await bot.slash("story", match="Ana#EUW")).attachments

    await bot.members_play(3)
    assert (await bot.games_by_patch())[OLD_PATCH] >= GAMES_A_PATCH
    assert (await bot.slash("recap")).attachments
    await bot.run_past_the_refit()


async def the_key_expires(bot):
    server, riot = bot.server, bot.riot
    riot.expire_key()
    await bot.clock.run_for(HOUR / 4)
    calls = len(riot.calls)
    await bot.clock.run_for(3 * HOUR)
    assert len(riot.calls) - calls <= 3 * 4 * 2
    assert (await bot.slash("story", match=bot.finished[0])).attachments
    assert (await bot.slash("draft", blue="Ahri", red="Zed")).embeds
    assert "rejected" in (await bot.slash("admin status", server.admin)).embeds[0].fields[0].value

    bot.members_finish(bot.bo)
    await bot.clock.run_for(600)
    key = riot.add_key("RGAPI-of-another-application", application="other", games=("lol",))
    form = await bot.meanwhile(server.admin.slash(server.channel, "admin key"))
    await bot.meanwhile(server.admin.submit_modal(form, {"key": key}))


async def test_two_days(caplog, monkeypatch):
    # One platform that members play on and one that they do not: the other ladders are empty.
    monkeypatch.setattr("bot.jobs.collector.job.PLATFORMS", ("EUW1", "KR"))
    monkeypatch.setattr("bot.jobs.nightly._LOWEST_PRIORITY", 0)  # or a busy machine starves it
    clock = SimulatedClock()
    async with (
        FakeRiot(clock) as riot,
        open_app(
            settings := dataclasses.replace(load_settings(), riot_url=riot.url, riot_key=riot.key),
            clock,
        ) as app,
        open_server(app) as server,
    ):
        riot.add_key(riot.key, games=("lol",))
        bot = Deployment(server, riot)
        async with bot.started(settings):
            await first_day(bot)
        await clock.run_for(16 * HOUR)
        bot.members_finish(bot.ana, bot.bo)
        await clock.run_for(600)
        async with bot.started(settings):
            await bot.members_play(1)
            await clock.run_for(HOUR / 2)
            await the_key_expires(bot)
            bot.ladder_plays(NEW_PATCH)
            await bot.members_play(3)
            await bot.run_past_the_refit()
            by_patch, status = await bot.games_by_patch(), await bot.app.status.read()
            boxscore = await bot.app.models.usable("boxscore")

        assert bot.posts() == Counter(bot.finished)
        assert len(bot.owner.dm_channel.history()) == 1
    assert 429 not in {call.status for call in riot.calls}
    assert by_patch[NEW_PATCH] == GAMES_A_PATCH
    assert status.nightly.errors == []
    assert status.models["boxscore"].last_refit.promoted
    assert boxscore.card.games_by_patch[NEW_PATCH] > 0
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]
