import asyncio
import random
from contextlib import asynccontextmanager

import pytest
from msgspec.structs import astuple

from bot.riot.errors import KeyBusyError
from bot.riot.urgency import BACKGROUND, BATCH, FEED, INTERACTIVE_LOOKUP, INTERACTIVE_STORY
from models.errors import StorageError
from tests.support.errors import refused
from tests.support.riot_rig import MATCH
from tests.support.riot_server import PRODUCTION


def matches(api, count, urgency):
    calls = (api.match(MATCH, urgency) for _ in range(count))
    return asyncio.gather(*calls, return_exceptions=True)


def served(outcomes):
    return sum(isinstance(outcome, bytes) for outcome in outcomes)


@asynccontextmanager
async def calling_flat_out(api, urgency, workers=8):
    async def work():
        while True:
            await api.match(MATCH, urgency)

    tasks = [asyncio.create_task(work()) for _ in range(workers)]
    yield
    assert not any(task.done() for task in tasks)
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)


def add_jitter(server, longest):
    generator = random.Random(1)
    server.latency = lambda: generator.uniform(0.01, longest)


async def test_stories_use_their_share_under_jitter_without_a_429(rig, api):
    add_jitter(rig.server, 0.6)
    async with calling_flat_out(api, BATCH, workers=20):
        await rig.clock.run_for(3 * 120)
    assert rig.server.overruns == 0
    assert 0.95 * 3 * 95 <= len(rig.server.calls) <= 3 * 95


async def test_two_processes_share_one_quota(rig, api):
    add_jitter(rig.server, 0.3)
    _, terminal = await rig.start()
    outcomes = await rig.run(asyncio.gather(matches(api, 80, BATCH), matches(terminal, 80, BATCH)))
    assert [served(each) for each in outcomes] == [80, 80]
    assert rig.server.overruns == 0


async def test_a_restart_remembers_what_was_spent(rig):
    async with rig.process() as (_, api):
        await rig.run(matches(api, 100, INTERACTIVE_LOOKUP))
    async with rig.process() as (_, api):
        with pytest.raises(KeyBusyError):
            await rig.run(api.match(MATCH, INTERACTIVE_LOOKUP))
    assert len(rig.server.calls) == 100


async def test_calls_that_are_never_answered_are_already_on_record(rig, api):
    rig.server.app_limits = "10:120"
    await rig.run(api.match(MATCH, BATCH))
    rig.server.fail("hang", times=9)
    lost = matches(api, 9, INTERACTIVE_LOOKUP)
    await rig.clock.run_for(30)
    _, successor = await rig.start()
    with pytest.raises(KeyBusyError):
        await rig.run(successor.match(MATCH, INTERACTIVE_LOOKUP))
    lost.cancel()
    await asyncio.gather(lost, return_exceptions=True)


async def test_what_a_stranger_spent_is_adopted(rig, api):
    rig.server.spend("europe", 90)
    await rig.clock.run_for(2)
    assert served(await rig.run(matches(api, 30, INTERACTIVE_STORY))) == 5
    assert rig.server.overruns == 0


async def test_method_limits_are_learned_and_hold_back_only_their_method(rig, api):
    rig.server.method_limits["match"] = "4:60"
    assert served(await rig.run(matches(api, 10, INTERACTIVE_LOOKUP))) == 4
    assert await rig.run(api.timeline(MATCH, INTERACTIVE_STORY))
    assert rig.server.overruns == 0


async def test_a_crowd_is_told_at_once_that_the_key_is_busy(rig, api):
    crowd = [asyncio.create_task(api.match(MATCH, INTERACTIVE_STORY)) for _ in range(200)]
    await rig.clock.settle()
    refusals = [task.exception() for task in crowd if task.done() and task.exception()]
    assert len(refusals) == 105
    assert all(refusal.wait_seconds >= 120 for refusal in refusals)
    assert served(await rig.run(asyncio.gather(*crowd, return_exceptions=True))) == 95


async def test_a_production_key_takes_a_crowd_from_its_first_call(rig, api):
    rig.server.app_limits = PRODUCTION
    began = rig.clock.now()
    assert served(await rig.run(matches(api, 200, INTERACTIVE_STORY))) == 200
    assert rig.clock.now() == began


async def test_each_priority_leaves_room_for_those_above(rig, api):
    async with calling_flat_out(api, BACKGROUND):
        await rig.clock.run_for(60)
        assert len(rig.server.calls) == 39
        async with calling_flat_out(api, FEED):
            await rig.clock.run_for(10)
        assert len(rig.server.calls) == 42
        assert served(await rig.run(matches(api, 60, INTERACTIVE_STORY))) == 53
        assert served(await rig.run(matches(api, 10, INTERACTIVE_LOOKUP))) == 5
    assert rig.server.overruns == 0


async def test_background_work_does_not_delay_a_command(rig, api):
    async with calling_flat_out(api, BACKGROUND, workers=30):
        await rig.clock.run_for(0.5)
        began = rig.clock.now()
        assert served(await rig.run(matches(api, 10, INTERACTIVE_STORY))) == 10
        assert rig.clock.now() == began


async def test_background_work_backs_off_while_members_are_active(rig, api):
    await rig.run(api.match(MATCH, INTERACTIVE_STORY))
    async with calling_flat_out(api, BACKGROUND):
        await rig.clock.run_for(110)
        assert len(rig.server.calls) == 21
        await rig.clock.run_for(300)
        rig.server.calls.clear()
        await rig.clock.run_for(240)
        assert len(rig.server.calls) >= 0.9 * 2 * 42


async def test_a_command_overtakes_a_queued_batch(rig, api):
    batch = matches(api, 60, BATCH)
    await rig.clock.settle()
    await rig.run(api.timeline(MATCH, INTERACTIVE_STORY))
    assert not batch.done()
    assert served(await rig.run(batch)) == 60


@pytest.mark.parametrize(
    ("kind", "pause"),
    [("application", 7), ("method", 7), ("service", 7), ("server", 7), ("bare", 1)],
)
async def test_a_429_pauses_everyone_it_concerns(rig, api, kind, pause):
    await rig.run(api.match(MATCH, BATCH))
    rig.server.fail(kind, seconds=7)
    began = rig.clock.now()
    first = matches(api, 1, BATCH)
    await rig.clock.settle()
    _, terminal = await rig.start()
    others = (matches(api, 3, BATCH), matches(terminal, 3, BATCH), api.timeline(MATCH, BATCH))
    await rig.run(asyncio.gather(first, *others))
    delays = {call.endpoint: call.at - began for call in reversed(rig.server.calls[2:])}
    assert pause <= delays["match"] < pause + 1
    assert (delays["timeline"] >= pause) == (kind == "application")
    assert rig.server.count("match") == 9


async def test_a_long_retry_after_makes_the_key_busy(rig, api):
    rig.server.fail("application", seconds=40)
    with refused(KeyBusyError, match="about 41 seconds"):
        await rig.run(api.match(MATCH, INTERACTIVE_STORY))


async def test_routes_have_separate_quotas_and_show_their_use(rig, api):
    await rig.run(matches(api, 95, BATCH))
    await rig.run(api.mastery("ana", "EUW1", INTERACTIVE_STORY))
    long_windows = [use for use in await api.client.keys.usage() if use.seconds == 120]
    assert list(map(astuple, long_windows)) == [("europe", 95, 100, 120), ("euw1", 1, 100, 120)]


async def test_nothing_is_sent_that_cannot_be_recorded(rig, api, monkeypatch):
    async def full_disk(*_):
        raise StorageError("disk_full")

    with monkeypatch.context() as patch:
        patch.setattr("bot.riot.limiter.save_budget", full_disk)
        with pytest.raises(StorageError):
            await rig.run(api.match(MATCH, BATCH))
    assert not rig.server.calls
    assert await rig.run(api.match(MATCH, BATCH))
