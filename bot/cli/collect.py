"""`riftstory collect`."""

import click

from bot.cli.output import Output, with_output
from bot.cli.progress import progress
from bot.riot.key import KeyKind
from bot.runtime.settings import load_settings
from bot.runtime.stopping import on_stop_signal, run_until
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
    platforms = set(map(_platform, regions) if regions else PLATFORMS)
    stopping = on_stop_signal()
    start_logging()
    async with open_app(load_settings()) as app:
        await app.keys.require(KeyKind.LEAGUE)
        collector = background.collector(app, platforms)
        with progress(collecting_on(platforms)) as update:
            await run_until(stopping, collector.run_alone(lambda *news: update(collected(*news))))
    tally = collector.downloader.tally
    output.answer(
        lambda: {name: tally[name] for name in ("games", "timelines", "tft")},
        lambda: collected(tally),
    )


def _platform(region: str) -> str:
    platform = platform_named(region)
    if platform is None or platform not in PLATFORMS:
        raise ExplainedError("not_a_region")
    return platform
