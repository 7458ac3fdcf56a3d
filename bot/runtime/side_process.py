"""A process that takes a share of a long run of work."""

import atexit
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from copy import deepcopy
from typing import Any, Generic, TypeVar

T = TypeVar("T")
U = TypeVar("U")

_MOST_BATCHES = 3

_work: Callable[[Any], Any]  # set in the other process


class SideProcess(Generic[T, U]):
    def __init__(self, work: Callable[[T], U]) -> None:
        # Spawned on every system, since a process with threads cannot safely fork.
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _stand_by)
        self._in_hand: list[Future[U]] = []
        with ThreadPoolExecutor(1, initializer=_block_ctrl_c) as thread:
            # A copy, as it is sent in the background while ours is in use.
            self._ready = thread.submit(self._pool.submit, _learn, deepcopy(work)).result()

    def take(self, batch: T) -> Future[U] | None:
        """Gives None while it is starting or has enough to do, and once it has died."""
        self._in_hand = [each for each in self._in_hand if not each.done()]
        if not self._ready.done() or len(self._in_hand) >= _MOST_BATCHES:
            return None
        try:
            self._ready.result()
            self._in_hand.append(self._pool.submit(_do, batch))
        except BrokenExecutor:
            return None
        return self._in_hand[-1]

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _block_ctrl_c() -> None:
    """A process that this thread starts inherits the block, and so is quiet from the first."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _stand_by() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # for Windows, which has no block
    threading.Thread(target=_end_with_parent, daemon=True).start()
    atexit.register(os._exit, 0)  # the command would wait while it tidied its memory


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _learn(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work


def _do(batch: Any) -> Any:
    return _work(batch)
