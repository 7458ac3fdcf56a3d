"""Nightly refits across a season change: see tests/support/season.py."""

from tests.benchmarks.measure import at_least, at_most
from tests.support.season import DAYS, Month, World

_POINT = 0.04  # of win rate, in log-odds


async def season(inputs):
    """The whole month, on far fewer games, with changes that so few can show."""
    await _run(inputs.scratch / "season", DAYS, games_a_day=12_000, points=6, least_found=20)


async def season_week(inputs):
    """The first week, at the collector's full rate."""
    await _run(inputs.scratch / "week", 7, games_a_day=90_000, points=3, least_found=50)


async def _run(folder, days, games_a_day, points, least_found):
    month = Month(World(points * _POINT, seed=0), dict.fromkeys(range(days), games_a_day), 5)
    worst = -1.0
    async for night in month.nights(folder):
        worst = max(worst, night.regret - night.regret_before)
        print(
            f"  day {night.day + 1}, {night.patch}: log loss above the truth's "
            f"{night.regret_before:.5f} to {night.regret:.5f}, found {night.found.round(2)}",
            flush=True,
        )
        if night.day_of_patch == 3:
            found = 100 * night.found.min()
            at_least(f"{night.patch}: least found of a change", found, least_found, "%")
    at_most("most that a night added to log loss", 1e6 * worst, 100, "millionths")
    at_least("stories told", night.stories, 2 * days, "stories")
