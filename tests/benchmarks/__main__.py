"""python -m tests.benchmarks [SECTION...]. The figures are in docs/performance.md."""

import asyncio
import inspect
import os
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory

import click

from tests.support.watchful_loop import WatchfulLoop

QUICK = {
    "story": "story:story",
    "commands": "commands:commands",
    "small": "terminal:small",
    "large": "terminal:large",
    "burst": "load:burst",
    "limiter": "limiter:limiter",
}
LONG = {
    "moments": "moments:moments",
    "waiting": "waiting:waiting",
    "steady": "load:steady",
    "during-refit": "load:during_refit",
    "memory": "load:memory",
    "collector": "collector_cost:collector_cost",
    "collector-yield": "collector_yield:collector_yield",
    "at-the-cap": "at_the_cap:at_the_cap",
    "tenfold": "scale:tenfold",
    "refit-scale": "scale:refit_scale",
    "draft-fit": "draft_fit:draft_fit",
    "draft-advice": "draft_advice:draft_advice",
    "duo-prior": "draft_advice:duo_prior",
    "scrims": "scrims:scrims",
    "season": "season:season",
    "season-week": "season:season_week",
    "fortnight": "fortnight:fortnight",
    "feed": "feed_delay:feed_delay",
}


@click.command(help=f"Time riftstory on loopback. By default: {', '.join(QUICK)}.")
@click.argument("sections", nargs=-1, type=click.Choice([*QUICK, *LONG]))
def main(sections):
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the product sets it, before numpy loads
    from tests.benchmarks.inputs import Inputs

    with TemporaryDirectory() as scratch:
        # No run sees the developer's settings, .env file or data folder.
        for name in [name for name in os.environ if name.startswith("RIFTSTORY_")]:
            del os.environ[name]
        os.environ["RIFTSTORY_DATA_DIR"] = scratch
        os.chdir(scratch)
        inputs = Inputs(Path(scratch))
        print(f"{'Real' if inputs.real else 'Made-up'} games. Ours, then plain or a budget.")
        for name in sections or QUICK:
            print(f"\n{name}", flush=True)
            section = resolve_name(f"tests.benchmarks.{(QUICK | LONG)[name]}")
            if inspect.iscoroutine(work := section(inputs)):
                with asyncio.Runner(loop_factory=WatchfulLoop) as runner:
                    runner.run(work)


main()
