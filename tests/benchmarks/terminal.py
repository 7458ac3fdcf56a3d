"""Every terminal command, from the start of its process to the end."""

import time
from statistics import median

from tests.benchmarks.measure import OURS, PLAIN, compare, run, within_budget
from tests.support.league_client import LoopbackClient, ranked_draft
from tests.support.processes import riftstory

BLUE, RED = "garen, lee sin, ahri", "darius, vi"


async def small(inputs):
    match, timeline = inputs.games[0]
    game = inputs.written("a.match.json", match), inputs.written("a.timeline.json", timeline)
    png = "--png", inputs.scratch / "charts"
    aram, arena = (
        inputs.written(f"{mode}.jsonl", b"\n".join(half.replace(b"\n", b"") for half in halves))
        for mode, halves in inputs.other_modes.items()
    )
    empty_store = inputs.new_data_dir

    for label, *arguments in (
        ("story, one game", "story", *game),
        ("story --png, one game", "story", *game, *png),
        ("draft, five picks", "draft", "--blue", BLUE, "--red", RED),
    ):
        _race(label, arguments, empty_store, tries=4)
    for label, budget, *arguments in (
        ("--help", 0.3, "--help"),
        ("odds, one state", 0.5, "odds", "--minute", 24, "--gold", 2500),
        ("boxscore, one match", 0.5, "boxscore", inputs.written("match.json", match)),
        ("boxscore --png, one match", 1, "boxscore", game[0], *png),
        ("story --png, one ARAM", 1, "story", aram, *png),
        ("story --png, one result card", 1, "story", arena, *png),
        ("tft, one match", 0.5, "tft", inputs.written("tft.json", inputs.tft_match)),
        ("import, one game", 0.5, "import", *game),
        ("report", 0.5, "report"),
        ("report --png", 1, "report", *png),
        ("status", 0.5, "status"),
    ):
        within_budget(label, _best(OURS, arguments, empty_store, tries=4).seconds, budget)
    within_budget("follow, from a change to its advice", await _follow(inputs), 0.05)


async def _follow(inputs):
    async with (
        LoopbackClient(inputs.scratch) as league,
        riftstory("follow", "--json", "--lockfile", league.lockfile) as process,
    ):
        waits = []
        for state in ranked_draft()[:12]:
            await league.show(state)
            started = time.perf_counter()
            while not (await process.stdout.readline()).startswith(b"{"):
                assert not process.stdout.at_eof()
            waits.append(time.perf_counter() - started)
    return median(waits)


def large(inputs):
    hundred, thousand = inputs.path("hundred_games"), inputs.path("thousand_games")
    for label, *arguments in (
        ("story", "story", thousand),
        ("story", "story", hundred),
        ("story --png", "story", hundred, "--png", inputs.scratch / "charts"),
        ("boxscore", "boxscore", inputs.path("matches")),
        ("tft", "tft", inputs.path("tft_matches")),
        ("draft --from", "draft", "--from", inputs.path("drafts")),
        ("odds --from", "odds", "--from", inputs.path("states")),
    ):
        _race(f"{label}, {{:,}} answers", arguments, inputs.new_data_dir)
    for path in (inputs.path("drafts"), hundred, thousand):
        store = inputs.new_data_dir()
        _race(f"import {path.name}", ["import", path], lambda store=store: store)
        if ".csv" not in path.name:
            refit = run(OURS, "refit", "winchance", "--from-scratch", "--json", data_dir=store)
            within_budget(f"refit winchance on {path.name}", refit.seconds, 5)
        if path == thousand:
            for label, budget, *arguments in (
                ("weights export", 1, "weights", "export", weights := store / "weights.zip"),
                ("weights import", 5, "weights", "import", weights),
                ("backup", 1, "backup", store / "copy.db"),
                ("doctor", 2, "doctor"),
            ):
                within_budget(
                    label, run(OURS, *arguments, "--json", data_dir=store).seconds, budget
                )
        undone = run(OURS, "unimport", path, "--json", data_dir=store)
        within_budget(f"unimport {path.name}", undone.seconds, 10)


def _race(label, arguments, data_dir, tries=1):
    ours, plain = (_best(module, arguments, data_dir, tries) for module in (OURS, PLAIN))
    compare(label.format(ours.lines), ours.seconds, plain.seconds)


def _best(module, arguments, data_dir, tries):
    return min(run(module, *arguments, "--json", data_dir=data_dir()) for _ in range(tries))
