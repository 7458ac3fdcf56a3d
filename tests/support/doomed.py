"""`python -m tests.support.doomed FATE COMMAND…` runs riftstory, with a fate.

A number is the most bytes that a file may hold. "TEXT*N" is kill -9 at the Nth SQL statement or
renamed file with TEXT in it.
"""

import os
import resource
import signal
import sqlite3
import sys

from bot.cli.main import main
from bot.services import file_batches


def kill_at(text, count):
    connect = sqlite3.connect

    def watch(step):
        nonlocal count
        count -= text in step
        if not count:
            os.kill(os.getpid(), signal.SIGKILL)

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA cache_size = 1")  # so that unfinished work reaches the disk
        connection.set_trace_callback(watch)
        return connection

    sqlite3.connect = traced
    sys.addaudithook(lambda event, details: event == "os.rename" and watch(str(details[0])))


if __name__ == "__main__":
    fate, *command = sys.argv[1:]
    file_batches._BATCH = 500  # so that a small file takes several
    if fate.isdigit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (int(fate), int(fate)))
    else:
        text, _, count = fate.rpartition("*")
        kill_at(text, int(count))
    main(command)
