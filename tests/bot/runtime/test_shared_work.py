import asyncio
import gc
import weakref

from bot.runtime import shared_work
from bot.runtime.shared_work import Errands


class Outcome:
    pass


async def work():
    return Outcome()


async def test_a_collected_result_is_let_go_at_once():
    errands = Errands()
    errands.start("key", work)
    await asyncio.sleep(0.01)
    result = weakref.ref(await errands.collect("key"))
    gc.collect()
    assert result() is None


async def test_an_uncollected_result_is_dropped_after_a_while(monkeypatch):
    monkeypatch.setattr(shared_work, "_KEPT_SECONDS", 0)
    errands = Errands()
    errands.start("key", work)
    await asyncio.sleep(0.01)
    assert await errands.collect("key") is None
