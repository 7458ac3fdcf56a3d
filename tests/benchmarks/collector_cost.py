"""What a collector at full speed adds to a story.

Riot is the loopback one, in this process, so its work counts against the collector too.
"""

import asyncio
import statistics
import time

from bot.jobs.scheduler import run_jobs
from bot.parsing.references import MatchReference
from bot.runtime.settings import Settings
from bot.startup import background
from bot.startup.app import open_app
from tests.benchmarks.measure import at_most
from tests.support.riot_server import PRODUCTION, FakeRiot
from tests.support.upkeep import ranked_games, ranked_player, running

STORIES = 60
PLATFORMS = ("EUW1", "NA1", "KR", "OC1")


async def time_stories(label, app, riot):
    milliseconds = []
    for match_id in ranked_games(riot, riot.add_player("Member", "EUW"), STORIES):
        await asyncio.sleep(0.2)
        started = time.perf_counter()
        await app.stories.story(MatchReference(match_id))
        milliseconds.append(1000 * (time.perf_counter() - started))
    median, worst = statistics.median(milliseconds), max(milliseconds)
    print(f"  a new story, {label}: median {median:.0f} ms, slowest {worst:.0f} ms")
    return median, worst


async def collector_cost(inputs):
    folder = inputs.scratch / "collector"
    async with FakeRiot(app_limits=PRODUCTION) as riot:
        for platform in PLATFORMS * 30:
            ranked_games(riot, ranked_player(riot, platform=platform), 20)
        settings = Settings(data_dir=folder, riot_url=riot.url, riot_key=riot.key)
        async with open_app(settings) as app:
            await app.models.current("winchance")
            alone, _ = await time_stories("alone", app, riot)
            collector = background.collector(app, PLATFORMS)
            async with running(run_jobs(app.clock, collector.job)):
                _, worst = await time_stories("while collecting", app, riot)
            print(f"  collected meanwhile: {collector.downloader.tally['games']:,} games")
    at_most("slowest, less the median alone", worst - alone, 100, "ms")
