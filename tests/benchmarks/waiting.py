"""How long a member waits when each of Riot's answers takes a fifth of a second."""

from statistics import median

from tests.benchmarks.measure import within_budget
from tests.benchmarks.rig import open_rig, seconds_of

_TRIP_SECONDS = 0.2
_TRIES = 5


async def waiting(inputs):
    async with open_rig(inputs) as rig:
        riot, ask = rig.riot, rig.ask
        await ask("story", match=riot.history("First", 1))  # so that Riot's limits are learned
        riot.latency = lambda: _TRIP_SECONDS / 2
        members = [rig.new_member() for _ in range(_TRIES)]

        async def linked(n):
            await ask("link", members[n], riot_id=riot.history(f"Member{n}", 21))
            return await ask("story", members[n])

        async def known(n):
            await ask("link", riot_id=(riot_id := riot.history(f"Known{n}", 1)))
            return await ask("story", match=riot_id)

        for label, trips, question in (
            ("/story, a match id", 1, lambda _: ask("story", match=riot.new_id())),
            ("/story, a new player", 4, lambda n: ask("story", match=riot.history(f"New{n}", 1))),
            ("/story, a known player", 2, known),
            ("/story, a linked member", 2, linked),
            ("/recap, 19 new games", 7, lambda n: ask("recap", members[n])),
        ):
            seconds = median([seconds_of(await question(n)) for n in range(_TRIES)])
            within_budget(label, seconds, (trips + 1) * _TRIP_SECONDS)  # one more is a miss
