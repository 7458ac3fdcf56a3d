"""Linked members who play games, on the loopback Riot and a simulated clock."""

import asyncio
import dataclasses
import itertools
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache

import msgspec

from bot.jobs.scheduler import run_jobs
from bot.parsing.references import PlayerReference
from bot.runtime.settings import load_settings
from bot.services.admissions import Standing
from bot.startup import background
from bot.startup.app import open_app
from models.records.queue_choices import QUEUE_CHOICES
from tests.support.clock import SimulatedClock
from tests.support.riot_server import FakeRiot
from tests.support.simulator.generator import make_game

GUILD, CHANNEL = 100, 1000

_numbers = itertools.count(8_000_000_000)


@cache
def made_up_game(seed, shape=None):
    """`shape` is one of tests.support.games' changes, such as `aram`."""
    game = make_game(seed, match_id="EUW1_1234567")
    return shape(game) if shape else game


def finish_game(
    riot, slots, *, ago=0, seed=1, queue=420, platform="EUW1", timeline=True, shape=None
):
    """Publish a game that ended `ago` seconds ago. `slots` maps slots to known PUUIDs."""
    match_id, game = f"{platform}_{next(_numbers)}", made_up_game(seed, shape)
    match = msgspec.json.decode(game.match_bytes)
    info = match["info"]
    started_ms = int(1000 * (riot.clock.now() - ago - info["gameDuration"]))
    info |= {"queueId": queue, "gameCreation": started_ms, "gameStartTimestamp": started_ms}
    info["gameEndTimestamp"] = started_ms + 1000 * info["gameDuration"]
    match["metadata"]["matchId"] = match_id
    for slot, puuid in slots.items():
        player = riot.players[puuid]
        identity = {"puuid": puuid, "riotIdGameName": player.name, "riotIdTagline": player.tag}
        info["participants"][slot] |= identity
    frames = game.timeline | {"metadata": {"matchId": match_id}}
    return riot.add_game(match, msgspec.json.encode(frames) if timeline else None)


class Community:
    """`posts` holds what the feed has sent. Member ids are whatever a test says."""

    def __init__(self, riot):
        self.riot = riot
        self.clock = riot.clock
        self.posts = []
        self._process = AsyncExitStack()

    @property
    def posted(self):
        return [post.story.game.match_id for post in self.posts]

    async def send(self, post):
        self.posts.append(post)

    async def open(self):
        settings = dataclasses.replace(
            load_settings(), riot_url=self.riot.url, riot_key=self.riot.key
        )
        self.app = await self._process.enter_async_context(open_app(settings, self.clock))
        self.feeds = self.app.feeds
        await self.app.admissions.meet(1, [GUILD])

    async def close(self):
        await self._process.aclose()

    async def start_feed(self, guild_id=GUILD, queues=QUEUE_CHOICES):
        await self.app.admissions.set(guild_id, Standing.ADMITTED)
        await self.feeds.start(guild_id, CHANNEL, queues, self.clock.now())

    async def join(self, member_id, name, guild_id=GUILD):
        """Link a player, who is made up unless Riot knows them. Returns the PUUID."""
        puuid = f"puuid-of-{name}"
        if puuid not in self.riot.players:
            self.riot.add_player(name, "EUW", puuid=puuid)
        player = PlayerReference(name, "EUW")
        await self.clock.run(self.app.links.link(member_id, guild_id, player))
        return puuid

    @asynccontextmanager
    async def feed_running(self, send=None):
        task = asyncio.create_task(
            run_jobs(self.clock, background.feed(self.app, send or self.send).job)
        )
        try:
            yield
            assert not task.done() or task.cancelled(), task.exception()
        finally:
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)

    async def run_feed(self, seconds, send=None):
        """Each call is a fresh start of the feed."""
        async with self.feed_running(send):
            await self.clock.run_for(seconds)


@asynccontextmanager
async def open_community():
    async with FakeRiot(SimulatedClock()) as riot:
        community = Community(riot)
        await community.open()
        try:
            yield community
        finally:
            await community.close()


async def link(server, riot, name, by=None):
    """Link a made-up player through Discord. Returns the PUUID."""
    puuid = riot.add_player(name, "EUW", puuid=f"puuid-of-{name}")
    reply = await server.slash("link", by=by, riot_id=f"{name}#EUW")
    assert reply.ephemeral
    assert reply.content.startswith("Linked")
    return puuid
