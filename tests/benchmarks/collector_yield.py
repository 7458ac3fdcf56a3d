"""How many games a day the collector gets from an idle personal key, on simulated time.

Twenty minutes of every four hours are simulated and scaled up. Ladder players differ in how much
they play, and no game is in two of their lists.
"""

import json
from collections import Counter
from itertools import count
from random import Random

from bot.jobs.scheduler import run_jobs
from bot.runtime.settings import Settings
from bot.startup import background
from bot.startup.app import open_app
from tests.benchmarks.measure import at_least
from tests.support.clock import SimulatedClock
from tests.support.riot_server import FakeRiot
from tests.support.riot_world import LADDER_PAGE
from tests.support.simulator.generator import make_game
from tests.support.tft import tft_document
from tests.support.upkeep import running

_DAY = 86_400
_GAMES_A_PLAYER_A_DAY = 0.8
_SLICES, _SLICE_SECONDS = 6, 1210  # ten of the key's windows, with the replies' delay
_SCALE = _DAY / _SLICES / _SLICE_SECONDS
_OLD, _NEW = "16.24", "17.1"


class EndlessRiot(FakeRiot):
    """Makes up ladders, histories and games as they are asked for."""

    def __init__(self, clock, patch_began):
        super().__init__(clock, latency=lambda: 0.1)
        self.patch_began = patch_began
        self._game, self._lobby = make_game(1), tft_document(1)
        self._numbers, self._random, self._starts = count(7_000_000_000), Random(0), {}

    def ladder_page(self, caller, tier, division, game="lol"):
        return [{"puuid": f"{caller.route}-{next(self._numbers)}"} for _ in range(LADDER_PAGE)]

    def apex_league(self, caller, tier):
        return {"tier": tier.upper(), "entries": self.ladder_page(caller, tier, "I")}

    def match_ids(self, caller, puuid, game="lol"):
        a_second = self._random.expovariate(1 / _GAMES_A_PLAYER_A_DAY) / _DAY
        started, match_ids = self.clock.now() - 1800, []
        for _ in range(int(caller.query["count"])):
            started -= self._random.expovariate(a_second)
            if started < int(caller.query.get("startTime", 0)):
                break
            match_ids.append(f"{puuid.partition('-')[0].upper()}_{next(self._numbers)}")
            self._starts[match_ids[-1]] = int(started)
        return match_ids

    def match(self, caller, match_id, kind="match"):
        if kind == "timeline":
            return self._game.timeline_bytes
        if kind == "tft":
            return self._lobby | {"metadata": {"match_id": match_id}}
        started = self._starts[match_id]
        patch = _NEW if started >= self.patch_began else _OLD
        info = {"gameVersion": f"{patch}.1.1", "gameStartTimestamp": 1000 * started}
        match = {"metadata": {"matchId": match_id}, "info": self._game.match["info"] | info}
        return json.dumps(match).encode()


async def collector_yield(inputs):
    for platform, members in (("EUW1", "members on EUW"), (None, "no region known")):
        day = await _one_day(inputs.scratch / f"eighth{platform}", platform, patch_age=7 * _DAY)
        at_least(f"a patch's eighth day, {members}", day["games"], 90_000, "games")
        day = await _one_day(inputs.scratch / f"first{platform}", platform, patch_age=0)
        at_least(f"its first day, {members}", day["new"], 25_000, "games")


async def _one_day(folder, platform, patch_age):
    clock, day = SimulatedClock(), Counter()
    async with EndlessRiot(clock, clock.now() - patch_age) as riot:
        settings = Settings(data_dir=folder, riot_url=riot.url, riot_key=riot.key)
        async with open_app(settings, clock) as app:
            if platform:
                await app.admissions.meet(1, [1])
                await app.guilds.set_platform(1, platform)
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
            day["new"] = _SCALE * (await app.db.one(sql, (_NEW,)))[0]
    print(f"  {day['timelines']:,.0f} timelines, {day['tft']:,.0f} TFT, {riot.overruns} 429s")
    return day


async def _credit_the_skipped_hours(app, tally):
    """The collector shares out its calls by these counts."""
    await app.db.write(
        "UPDATE record_counts SET records = records + ? WHERE (patch, detail) = (?, 5)",
        (int((_SCALE - 1) * tally["timelines"]), _NEW),
    )
    await app.db.write(
        "UPDATE collected_days SET records = records + ? WHERE kind = 'tft' AND day = ?",
        (int((_SCALE - 1) * tally["tft"]), app.clock.now() // _DAY),
    )
