import asyncio

from bot.jobs.scheduler import NEVER, Job, Subtasks, run_jobs
from tests.support.clock import SimulatedClock
from tests.support.upkeep import running


def scripted(clock, *results):
    """A step that gives or raises each result in turn, and the times at which it ran."""
    times, results = [], iter(results)

    async def step():
        times.append(clock.now())
        if isinstance(result := next(results, None), Exception):
            raise result
        return result

    return step, times


async def test_a_step_runs_at_its_interval_unless_it_asks_for_another():
    clock = SimulatedClock(0)
    step, times = scripted(clock, None, 5)
    async with running(run_jobs(clock, Job(step, every=100, first_after=10))):
        await clock.run_for(250)
    assert times == [10, 110, 115, 215]


async def test_a_failure_is_tried_again_in_a_minute_and_delays_no_other_job(caplog):
    clock = SimulatedClock(0)
    (once, tries), (steady, times) = scripted(clock, ValueError("broken")), scripted(clock)
    async with running(run_jobs(clock, Job(once, every=NEVER), Job(steady, every=70))):
        await clock.run_for(150)
    assert (tries, times) == ([0, 60], [0, 70, 140])
    assert "broken" in caplog.text


async def test_subtasks_outlast_a_step_and_end_with_a_failure_or_the_job():
    clock, subtasks, spans = SimulatedClock(0), Subtasks(), []

    async def work():
        began = clock.now()
        try:
            await asyncio.Event().wait()
        finally:
            spans.append((began, clock.now()))

    async def step():
        if clock.now() == 20:
            raise ValueError
        subtasks.start("only", work)

    async with running(run_jobs(clock, Job(step, every=10, subtasks=subtasks))):
        await clock.run_for(105)
    assert spans == [(0, 20), (80, 105)]
