"""How much of a personal key the limiter uses under jitter, in a simulated hour."""

from random import Random

from bot.riot.urgency import BATCH
from tests.benchmarks.measure import at_least, at_most
from tests.support.riot_rig import MATCH, open_rig
from tests.support.upkeep import running

_WINDOWS = 30
_UNRESERVED = 95  # of the 100 calls in each


async def limiter(inputs):
    async def call_forever(api):
        while True:
            await api.match(MATCH, BATCH)

    async with open_rig(inputs.scratch / "limiter") as rig:
        rng, (_, api) = Random(1), await rig.start()
        rig.server.latency = lambda: rng.uniform(0.01, 0.6)
        async with running(*(call_forever(api) for _ in range(20))):
            await rig.clock.run_for(120 * _WINDOWS)
    used = 100 * len(rig.server.calls) / (_UNRESERVED * _WINDOWS)
    at_least("unreserved quota used", used, 95, "%")
    at_most("429s", rig.server.overruns, 0, "replies")
