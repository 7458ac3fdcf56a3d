import asyncio
from collections import Counter

from bot.runtime.turnstile import Turnstile


async def test_a_crowd_passes_in_order_over_many_turns_and_then_runs_together():
    turnstile, everyone_is_past = Turnstile(), asyncio.Barrier(200)
    passed, turn = {}, 0

    async def member(number):
        await turnstile.pass_through()
        passed[number] = turn
        await everyone_is_past.wait()

    crowd = asyncio.gather(*map(member, range(200)))
    while not crowd.done() and turn < 1000:
        turn += 1
        await asyncio.sleep(0)

    assert crowd.done() and list(passed) == list(range(200))
    assert max(Counter(passed.values()).values()) <= 20
