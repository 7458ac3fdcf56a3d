"""The nightly refit on as many records as it reads, and the room that they take.

Whole games are the same hundred under new ids. Drafts are simulated.
"""

import time
from contextlib import closing
from itertools import count, cycle, islice

from msgspec.structs import replace

from bot.store.connection import connect
from bot.store.formats import prepare
from bot.store.records import Packed
from models.catalogue import RECIPES
from models.league.patch import Patch
from models.records.riot_match import read_match
from models.records.riot_timeline import read_timeline
from models.records.table_rows import DraftRecord
from tests.benchmarks.measure import OURS, at_most, run
from tests.support.drafts import DraftWorld
from tests.support.tft import tft_match

_DRAFTS, _GAMES, _TIMELINES, _TFT = 5_000_000, 100_000, 50_000, 75_000
_PATCHES = [Patch(17, number) for number in range(1, 6)]
_PLATFORMS = ("EUW1", "NA1", "KR", "VN2", "BR1", "EUN1", "JP1", "OC1")


def at_the_cap(inputs):
    path = inputs.scratch / "cap" / "riftstory.db"
    prepare(path)
    _store(path, _records(inputs))
    at_most(f"{_DRAFTS:,} drafts, and the games kept whole", path.stat().st_size / 1e6, 1960, "MB")
    cost = run(OURS, "refit", "--json", data_dir=path.parent)
    assert cost.lines == len(RECIPES), "a model could not be refitted"
    at_most(f"refit of every model, in {cost.processor_seconds:.0f} s", cost.megabytes, 1000, "MB")


def _records(inputs):
    ids = (f"{platform}_{n}" for n, platform in zip(count(7_000_000_000), cycle(_PLATFORMS)))
    world = DraftWorld(pool_size=34, pair_sd=0.05)
    for start in range(0, _DRAFTS, 100_000):
        sample, patch = world.sample(100_000), _PATCHES[start * len(_PATCHES) // _DRAFTS]
        columns = (sample[name].tolist() for name in ("champions", "duration_s", "gold15"))
        for n, (won, picks, seconds, gold) in enumerate(zip(sample.won, *columns, strict=True)):
            gold15 = () if n % 15 else tuple(gold)
            yield DraftRecord(next(ids), patch, picks, bool(won), "GOLD", "", seconds, gold15)
    whole = [read_match(m)[0].completed_by(read_timeline(t)) for m, t in inputs.games]
    bare = [replace(game, timeline=None) for game in whole]
    lobbies = [tft_match(seed) for seed in range(500)]
    for records, wanted in ((bare, _GAMES), (whole, _TIMELINES), (lobbies, _TFT)):
        for record in islice(cycle(records), wanted):
            yield replace(record, match_id=next(ids))


def _store(path, records):
    sql = "INSERT INTO records (kind, match_id, patch, detail, data, origin, stored_at)"
    with closing(connect(path)) as connection:
        while batch := [Packed.of(record) for record in islice(records, 20_000)]:
            with connection:
                connection.execute("BEGIN")
                values = f"VALUES (?, ?, ?, ?, ?, 'collected', {int(time.time())})"
                connection.executemany(f"{sql} {values}", batch)
