import asyncio
import itertools
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import aclosing
from functools import partial
from operator import call
from types import SimpleNamespace

import psutil
import pytest

from bot.runtime import cores
from tests.support.cores import each
from tests.support.processes import environment

# Prints the process that did each item, without end.
ENDLESS = """
import asyncio, itertools, operator, os
from contextlib import aclosing
from bot.runtime import cores
from tests.support.cores import each
os.cpu_count = lambda: 2
cores._SENDING_SECONDS = 0
async def main():
    async with aclosing(each(operator.call, itertools.repeat(os.getpid))) as results:
        async for pid in results:
            if pid != os.getpid():
                print(pid, flush=True)
try:
    asyncio.run(main())
except (KeyboardInterrupt, BrokenPipeError):
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
"""


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setattr(cores, "_ALONE_SECONDS", 0)
    monkeypatch.setattr(cores, "_SENDING_SECONDS", 0)


def slowly(items):
    for item in items:
        time.sleep(0.001)
        yield item


def test_a_short_run_starts_no_process():
    async def run():
        return [multiprocessing.active_children() async for _ in each(abs, range(15))]

    assert asyncio.run(run()) == [[]] * 15


def test_a_long_run_is_shared_keeps_its_order_and_reads_little_ahead():
    numbers, helped = itertools.count(), 0
    jobs = (job for n in numbers for job in (partial(int, n), os.getpid))

    async def run():
        nonlocal helped
        async with aclosing(each(call, slowly(jobs))) as results:
            for expected in itertools.count():
                assert await anext(results) == expected
                helped += await anext(results) != os.getpid()
                if helped == 100:
                    break
        return expected

    last = asyncio.run(asyncio.wait_for(run(), 60))
    assert next(numbers) - last < 1000
    assert not multiprocessing.active_children()


def test_a_run_outlives_its_other_process():
    jobs = (job for n in itertools.count() for job in (partial(int, n), os.getpid))

    async def run():
        killed_at = None
        async with aclosing(each(call, slowly(jobs))) as results:
            for expected in itertools.count():
                assert await anext(results) == expected
                if (pid := await anext(results)) != os.getpid() and killed_at is None:
                    psutil.Process(pid).kill()
                    killed_at = expected
                if killed_at is not None and expected > killed_at + 300:
                    return

    asyncio.run(asyncio.wait_for(run(), 60))
    assert not multiprocessing.active_children()


def test_a_run_that_ends_while_the_other_process_starts_loses_nothing(capfd):
    async def run():
        return [text async for text in each(str, range(40))]

    assert asyncio.run(run()) == list(map(str, range(40)))
    assert not multiprocessing.active_children()
    assert not capfd.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("ending", ["ctrl+c", "early ctrl+c", "closed pipe", "killed"])
def test_no_ending_leaves_a_process_or_a_traceback(ending):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    command = [sys.executable, "-c", ENDLESS]
    with psutil.Popen(command, env=environment(), start_new_session=True, **pipes) as process:
        if ending == "early ctrl+c":
            while len(process.children()) < 2 and process.poll() is None:  # one tracks semaphores
                time.sleep(0.005)
        else:
            assert process.stdout.readline()
        if ending == "closed pipe":
            process.stdout.close()
        elif ending == "killed":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGINT)
        _, errors = process.communicate(timeout=60)  # which ends when no process holds the pipes
    assert b"Traceback" not in errors
    assert ending == "killed" or (process.returncode, errors) == (0, b"")


def test_quick_items_do_not_make_the_batches_of_slow_ones_large(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    now = 0.0
    monkeypatch.setattr(cores, "time", SimpleNamespace(perf_counter=lambda: now))

    def work(batch):
        nonlocal now
        now += sum(batch)
        return batch

    async def run():
        return [batch async for batch in cores.spread(work, [1e-6] * 5000 + [0.02] * 1000)]

    first, *later = (len(batch) for batch in asyncio.run(run()) if 0.02 in batch)
    assert first <= 128 and later and max(later[1:]) <= 2
