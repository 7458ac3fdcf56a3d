"""The real process under load. Both loopback servers share its two cores."""

import asyncio
import time
from statistics import median

from tests.benchmarks.measure import OURS, at_least, at_most, run
from tests.benchmarks.rig import open_rig, seconds_of
from tests.support.riot_server import PRODUCTION

_RATE = 25


async def burst(inputs):
    async with open_rig(inputs, limits=PRODUCTION) as rig:
        stories = await asyncio.gather(*(rig.new_story() for _ in range(200)))
        acknowledged = max(story.events[0].after for story in stories)
        at_most("200 new /story at once: last acknowledged", 1000 * acknowledged, 3000, "ms")
        print(f"  the last was answered after {max(map(seconds_of, stories)):.1f} s")
        at_most("loop stall", rig.worst_stall_ms(), 50, "ms")
        at_most("peak memory", rig.megabytes("VmHWM"), 250, "MB")


async def steady(inputs):
    async with open_rig(inputs, limits=PRODUCTION) as rig:
        started, asked = time.monotonic(), []
        for number in range(60 * _RATE):
            await asyncio.sleep(started + number / _RATE - time.monotonic())
            asked.append(asyncio.create_task(rig.new_story()))
        outcomes = await asyncio.gather(*asked, return_exceptions=True)
        waits = [seconds_of(each) for each in outcomes if not isinstance(each, Exception)]
        at_least(f"{_RATE} new stories a second for 60 s: told", len(waits), len(asked), "stories")
        print(
            f"  answered in a median of {1000 * median(waits):.0f} ms, {max(waits):.1f} s at most"
        )
        at_most("429s", rig.riot.overruns, 0, "replies")
        at_most("loop stall", rig.worst_stall_ms(), 50, "ms")


async def during_refit(inputs):
    async with open_rig(inputs) as rig:
        run(OURS, "import", inputs.path("thousand_games"), data_dir=rig.data_dir)
        run(OURS, "import", inputs.path("drafts"), data_dir=rig.data_dir)
        rig.worst_stall_ms()
        for model in ("winchance", "draft"):
            arguments = "refit", model, "--from-scratch"
            refit = asyncio.create_task(
                asyncio.to_thread(run, OURS, *arguments, data_dir=rig.data_dir)
            )
            waits = []
            while not refit.done():
                waits.append(seconds_of(await rig.new_story()))
                await asyncio.sleep(1 / _RATE)
            await refit
            await rig.new_story()  # with the new weights
            print(f"  refit {model}: {len(waits)} stories, median {1000 * median(waits):.0f} ms")
        at_most("loop stall", rig.worst_stall_ms(), 50, "ms")


async def memory(inputs):
    async def member(rig):
        for _ in range(250):
            await rig.new_story()

    async with open_rig(inputs) as rig:
        started, sizes = time.monotonic(), []
        for _ in range(10):
            await asyncio.gather(*(member(rig) for _ in range(4)))
            sizes.append(rig.megabytes())
        print(f"  MB after each 1,000 stories: {' '.join(f'{size:.0f}' for size in sizes)}")
        at_least("flat out", 10_000 / (time.monotonic() - started), _RATE, "stories a second")
        at_most("growth from 2,000 to 10,000 stories", sizes[-1] - sizes[1], 5, "MB")
        at_most("peak memory", rig.megabytes("VmHWM"), 250, "MB")
        at_most("loop stall", rig.worst_stall_ms(), 50, "ms")
