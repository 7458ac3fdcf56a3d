"""A month across a season change at the collector's full rate: see tests/support/season.py."""

from tests.benchmarks.measure import at_least, at_most
from tests.support.season import DAYS, Month, World

_GAMES_A_DAY = 90_000
_THREE_POINTS = 0.12  # of win rate, in log-odds


async def season(inputs):
    month = Month(World(_THREE_POINTS, seed=0), dict.fromkeys(range(DAYS), _GAMES_A_DAY), 5)
    worst = -1.0
    async for night in month.nights(inputs.scratch / "season"):
        worst = max(worst, night.regret - night.regret_before)
        print(
            f"  day {night.day + 1}, {night.patch}: log loss above the truth's "
            f"{night.regret_before:.5f} to {night.regret:.5f}, found {night.found.round(2)}",
            flush=True,
        )
        if night.day_of_patch == 3:
            at_least(f"{night.patch}: least found of a change", 100 * night.found.min(), 50, "%")
    at_most("most that a night added to log loss", 1e6 * worst, 100, "millionths")
    at_least("stories told", night.stories, 2 * DAYS, "stories")
