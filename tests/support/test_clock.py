import asyncio
import sys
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


async def test_time_stands_still_while_a_subprocess_works():
    clock = SimulatedClock(start=0)

    async def work():
        process = await asyncio.create_subprocess_exec(sys.executable, "-c", "pass")
        await process.wait()
        return clock.now()

    task = asyncio.create_task(work())
    await clock.run_for(60)
    assert task.result() == 0


async def test_time_stands_still_while_loopback_traffic_is_on_its_way():
    clock, sent = SimulatedClock(start=0), bytes(5_000_000)

    async def answer(_, writer):
        await clock.sleep(10)
        writer.write(sent)
        writer.close()

    async def ask(address):
        reader, writer = await asyncio.open_connection(*address)
        received = await reader.read()
        writer.close()
        return len(received), clock.now()

    async with await asyncio.start_server(answer, "127.0.0.1") as server:
        task = asyncio.create_task(ask(server.sockets[0].getsockname()))
        await clock.run_for(60)
    assert task.result() == (len(sent), 10)
