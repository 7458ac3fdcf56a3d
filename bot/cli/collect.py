"""`riftstory collect`."""

import asyncio
from collections import Counter
from collections.abc import Callable

import click

from bot.cli.output import Output, with_output
from bot.cli.progress import progress
from bot.jobs.collector.service import Collector
from bot.riot.key import KeyKind
from bot.runtime.settings import load_settings
from bot.startup.app import App, open_app
from bot.startup.lifetime import keep_running, on_stop_signal
from bot.startup.logs import start_logging
from models.errors import ExplainedError
from models.league.platforms import PLATFORMS, UnknownPlatformError, platform_named

_DEFAULT_PLATFORM = "EUW1"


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
        platforms = chosen or await app.collecting.platforms() or {_DEFAULT_PLATFORM}
        collector = Collector(app, platforms)
        tally = collector.harvest.tally
        names = ", ".join(sorted(PLATFORMS[platform] for platform in platforms))
        with progress(f"Collecting on {names}. Ctrl+C stops.") as update:
            async with asyncio.TaskGroup() as tasks:
                collecting = tasks.create_task(keep_running(collector.run, app.clock))
                showing = tasks.create_task(_show_progress(app, tally, update))
                await stopping.wait()
                collecting.cancel()
                showing.cancel()
    output.answer(
        lambda: {name: tally[name] for name in ("games", "timelines", "tft")},
        lambda: _summary(tally),
    )


def _platform(region: str) -> str:
    platform = platform_named(region)
    if platform is None or platform not in PLATFORMS:
        raise UnknownPlatformError
    return platform


async def _show_progress(app: App, tally: Counter[str], update: Callable[[str], None]) -> None:
    while True:
        await app.clock.sleep(1)
        obstacle = await app.collecting.obstacle()
        update(f"{_summary(tally)} Paused: {obstacle}" if obstacle else _summary(tally))


def _summary(tally: Counter[str]) -> str:
    return (
        f"Collected: games {tally['games']:,}, with timelines {tally['timelines']:,}, "
        f"TFT matches {tally['tft']:,}."
    )
