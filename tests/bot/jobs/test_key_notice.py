import pytest

from bot.jobs.scheduler import run_jobs
from bot.riot.errors import KeyRejectedError
from bot.riot.key import KeyKind
from bot.riot.urgency import BATCH
from bot.startup import background
from bot.text.reasons import explain
from tests.support.upkeep import running


async def test_the_owner_hears_once_of_each_expiry_across_restarts(app, riot, clock):
    told = []

    async def tell(notice):
        told.append(explain(notice))

    async def fail_a_call_and_watch():
        with pytest.raises(KeyRejectedError):
            await clock.run(app.riot.match("EUW1_1", BATCH))
        async with running(run_jobs(clock, background.key_notice(app, tell))):
            await clock.run_for(1000)

    async with running(run_jobs(clock, background.key_notice(app, tell))):
        await clock.run_for(600)
    assert told == []

    riot.expire_key()
    await fail_a_call_and_watch()
    await fail_a_call_and_watch()
    assert len(told) == 1
    assert "/admin key" in told[0]

    await clock.run(app.keys.set(KeyKind.LEAGUE, riot.add_key("RGAPI-second")))
    riot.expire_key("RGAPI-second")
    await fail_a_call_and_watch()
    assert len(told) == 2
    assert "RGAPI" not in "".join(told)
