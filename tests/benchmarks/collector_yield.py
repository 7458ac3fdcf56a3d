"""How many games a day the collector gets from an idle personal key, on simulated time.

Twenty minutes of every four hours are simulated and scaled up. Ladder players differ in how much
they play, and no game is in two of their lists.
"""

from collections import Counter

from bot.jobs.scheduler import run_jobs
from bot.runtime.settings import Settings
from bot.startup import background
from bot.startup.app import open_app
from tests.benchmarks.measure import at_least
from tests.support.clock import SimulatedClock
from tests.support.endless_riot import NEW_PATCH, EndlessRiot
from tests.support.upkeep import running

_DAY = 86_400
_SLICES, _SLICE_SECONDS = 6, 1210  # ten of the key's windows, with the replies' delay
_SCALE = _DAY / _SLICES / _SLICE_SECONDS


async def collector_yield(inputs):
    day = await _one_day(inputs.scratch / "eighth", patch_age=7 * _DAY)
    at_least("a patch's eighth day", day["games"], 90_000, "games")
    day = await _one_day(inputs.scratch / "first", patch_age=0)
    at_least("its first day", day["new"], 25_000, "games")


async def _one_day(folder, patch_age):
    clock, day = SimulatedClock(), Counter()
    async with EndlessRiot(clock, clock.now() - patch_age) as riot:
        settings = Settings(data_dir=folder, riot_url=riot.url, riot_key=riot.key)
        async with open_app(settings, clock) as app:
            await app.admissions.meet(1, [1])
            await app.guilds.set_platform(1, "EUW1")
            collector = background.collector(app)
            for _ in range(_SLICES):
                await clock.run_for((_SCALE - 1) * _SLICE_SECONDS / 2)
                async with running(run_jobs(clock, collector.job)):
                    await clock.run_for(_SLICE_SECONDS)
                tally = collector.downloader.tally
                await _credit_the_skipped_hours(app, tally)
                day.update({name: _SCALE * number for name, number in tally.items()})
                tally.clear()
                await clock.run_for((_SCALE - 1) * _SLICE_SECONDS / 2)
            sql = "SELECT total(records) FROM collected_days WHERE kind = 'game' AND patch = ?"
            day["new"] = _SCALE * (await app.db.one(sql, (NEW_PATCH,)))[0]
    print(f"  {day['timelines']:,.0f} timelines, {day['tft']:,.0f} TFT, {riot.overruns} 429s")
    return day


async def _credit_the_skipped_hours(app, tally):
    """The collector shares out its calls by these counts."""
    await app.db.write(
        "UPDATE record_counts SET records = records + ? WHERE (patch, detail) = (?, 5)",
        (int((_SCALE - 1) * tally["timelines"]), NEW_PATCH),
    )
    await app.db.write(
        "UPDATE collected_days SET records = records + ? WHERE kind = 'tft' AND day = ?",
        (int((_SCALE - 1) * tally["tft"]), app.clock.now() // _DAY),
    )
