import asyncio
import time

from bot.store.database import open_database
from tests.support.clock import SimulatedClock


async def test_time_stands_still_while_threads_and_the_database_work(tmp_path):
    clock, woken = SimulatedClock(start=0), []

    async def work(db):
        for _ in range(3):
            await clock.sleep(3600)
            await asyncio.to_thread(time.sleep, 0.002)
            async with db.transaction() as connection, connection.execute("SELECT 1") as rows:
                woken.extend([clock.now() async for _ in rows])

    async with open_database(tmp_path / "test.db") as db:
        task = asyncio.create_task(work(db))
        await clock.run_for(2.5 * 3600)
        assert (woken, clock.now()) == ([3600, 7200], 9000)
        await clock.run(task)
    assert woken == [3600, 7200, 10800]
