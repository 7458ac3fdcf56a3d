"""`riftstory collect`."""

import asyncio

import click

from bot.cli.output import Output, with_output
from bot.cli.progress import progress
from bot.jobs.scheduler import Job, run_jobs
from bot.riot.key import KeyKind
from bot.runtime.settings import load_settings
from bot.runtime.stopping import on_stop_signal
from bot.startup import background
from bot.startup.app import open_app
from bot.startup.logs import start_logging
from bot.text.hosting import collected, collecting_on
from models.errors import ExplainedError
from models.league.platforms import PLATFORMS, platform_named


@click.command()
@click.option("--region", "regions", multiple=True)
@with_output
async def collect(output: Output, regions: tuple[str, ...]) -> None:
    chosen = {_platform(region) for region in regions}
    stopping = on_stop_signal()
    start_logging()
    async with open_app(load_settings()) as app:
        problem = (await app.keys.state(KeyKind.LEAGUE)).problem
        if problem and await app.keys.current(KeyKind.LEAGUE) is None:
            raise ExplainedError.of(problem)
        platforms = chosen or set(PLATFORMS)
        collector = background.collector(app, platforms)
        tally = collector.downloader.tally
        with progress(collecting_on(platforms)) as update:

            async def show_progress() -> None:
                update(collected(tally, await app.collecting.obstacle()))

            showing = Job(show_progress, every=1, first_after=1)
            async with asyncio.TaskGroup() as tasks:
                working = tasks.create_task(run_jobs(app.clock, collector.job, showing))
                await stopping.wait()
                working.cancel()
    output.answer(
        lambda: {name: tally[name] for name in ("games", "timelines", "tft")},
        lambda: collected(tally),
    )


def _platform(region: str) -> str:
    platform = platform_named(region)
    if platform is None or platform not in PLATFORMS:
        raise ExplainedError("not_a_region")
    return platform
