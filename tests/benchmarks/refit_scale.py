"""Time and memory of a win-chance refit on 100,000 games with timelines.

python -m tests.benchmarks.refit_scale [PATH…]

The games at the paths, or else made-up ones, are stored again and again under new ids.
"""

import asyncio
import os
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from bot.demo.generator import make_game
from bot.files.records import records_at
from bot.store.database import open_database
from bot.store.records import Origin, Packed, RecordStore
from models.records.eligibility import why_ineligible
from models.records.game import Game
from tests.support.games import record_of

GAMES = 100_000
MOST_SECONDS = 180
MOST_MEGABYTES = 1500


def originals(paths):
    if not paths:
        return [record_of(make_game(seed)) for seed in range(1000)]
    games = (record for record in records_at(paths) if isinstance(record, Game))
    return list(islice((g for g in games if g.timeline and not why_ineligible(g)), 3000))


async def fill(folder, games):
    copies = (
        Packed.of(replace(game, match_id=f"EUW1_{number}"))
        for number, game in zip(range(GAMES), cycle(games))
    )
    async with open_database(folder / "riftstory.db") as db:
        while batch := list(islice(copies, 2000)):
            await RecordStore(db).save(batch, Origin.COLLECTED, time.time())


def measure(folder):
    started = time.monotonic()
    command = [sys.executable, "-m", "bot.cli", "refit", "winchance"]
    process = subprocess.Popen(command, env=os.environ | {"RIFTSTORY_DATA_DIR": str(folder)})
    _, failed, usage = os.wait4(process.pid, 0)
    seconds, megabytes = time.monotonic() - started, usage.ru_maxrss / 1000
    print(
        f"{GAMES:,} games: {seconds:.0f} s ({usage.ru_utime + usage.ru_stime:.0f} s of processor "
        f"time), {megabytes:,.0f} MB at most"
    )
    return not failed and seconds < MOST_SECONDS and megabytes < MOST_MEGABYTES


def main():
    with TemporaryDirectory() as folder:
        asyncio.run(fill(Path(folder), originals([Path(each) for each in sys.argv[1:]])))
        sys.exit(0 if measure(Path(folder)) else 1)


if __name__ == "__main__":
    main()
