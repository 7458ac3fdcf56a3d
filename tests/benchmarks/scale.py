"""Commands, import and refit as the corpus grows. Games are stored again under new ids."""

import time
from itertools import cycle, islice

from msgspec.structs import replace

from bot.store.database import open_database
from bot.store.records import Origin, Packed, RecordStore
from models.records.riot_match import read_match
from models.records.riot_timeline import read_timeline
from tests.benchmarks.commands import time_commands
from tests.benchmarks.inputs import write_drafts
from tests.benchmarks.measure import OURS, at_most, run
from tests.benchmarks.rig import open_rig

_USUAL_GAMES, _USUAL_DRAFTS = 2_000, 200_000
_NOISE = 1.25  # what single runs on a shared machine may differ by


async def tenfold(inputs):
    (usual, usual_commands), (large, commands) = [await _costs(inputs, n) for n in (1, 10)]
    for label, cost in large.items():
        before = usual[label].seconds
        about = f"{label}: {before:.1f} s, then {cost.seconds:.0f} s"
        at_most(about, cost.seconds / before, 10 * _NOISE, "times")
    at_most("refit draft, 2 million stored drafts", large["refit draft"].seconds, 300, "s")
    at_most("its peak memory", large["refit draft"].megabytes, 2000, "MB")
    for label, seconds in commands.items():
        print(f"  {label:<44}{1000 * usual_commands[label]:9.1f} ms, then {1000 * seconds:.1f} ms")
    del commands["/admin doctor"], usual_commands["/admin doctor"]  # it checks the whole database
    growth = sum(commands.values()) / sum(usual_commands.values())
    at_most("all other commands together", 100 * growth, 100 * _NOISE, "% as long")


async def refit_scale(inputs):
    await _store_games(inputs, folder := inputs.scratch / "refit", 100_000)
    cost = run(OURS, "refit", "winchance", data_dir=folder)
    at_most("refit winchance, 100,000 timelines", cost.seconds, 180, "s")
    at_most("its peak memory", cost.megabytes, 1500, "MB")


async def _costs(inputs, times):
    folder, table = inputs.scratch / f"times{times}", inputs.scratch / f"drafts{times}.csv"
    write_drafts(table, times * _USUAL_DRAFTS)
    await _store_games(inputs, folder, times * _USUAL_GAMES)
    costs = {"import drafts": run(OURS, "import", table, data_dir=folder)}
    async with open_rig(inputs, data_dir=folder) as rig:
        commands, _ = await time_commands(rig)
    for model in ("winchance", "draft"):
        costs[f"refit {model}"] = run(OURS, "refit", model, data_dir=folder)
    return costs, commands


async def _store_games(inputs, folder, count):
    games = [read_match(m)[0].completed_by(read_timeline(t)) for m, t in inputs.games]
    copies = (
        Packed.of(replace(game, match_id=f"KR_{number}"))
        for number, game in zip(range(count), cycle(games))
    )
    async with open_database(folder / "riftstory.db") as db:
        while batch := list(islice(copies, 2000)):
            await RecordStore(db).save(batch, Origin.IMPORTED, time.time())
