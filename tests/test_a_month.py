"""A month across a season change, scaled down. The `season` benchmark refits every night."""

from bot.text.attention import attention
from tests.support.season import DAYS, FIRST_DAYS, Month, World

# The day before each new patch, or its third. With a tenth of three days' games, changes are large.
GAMES_ON = {3: 10_000, 6: 25_000, 20: 25_000, DAYS - 1: 5_000}


async def test_the_draft_model_finds_each_patchs_changes_and_never_gets_worse(tmp_path):
    month = Month(World(change=0.4, seed=0), GAMES_ON, collecting_seconds=4)
    nights = [night async for night in month.nights(tmp_path)]

    assert all(night.regret <= night.regret_before for night in nights)
    third_nights = [night for night in nights if night.day_of_patch == 3]
    assert [night.patch for night in third_nights] == [*FIRST_DAYS][1:]
    for night in third_nights:
        assert night.found.min() > 0
        assert night.found.mean() > 0.3
        assert night.status.patch.name == night.patch.public_name
        assert not night.status.models["draft"].age.patches
    status = nights[-1].status
    assert nights[-1].stories == DAYS + len(GAMES_ON)
    assert {"items", "gold_at_15"} <= status.models["draft"].last_refit.left_out.keys()
    assert status.collector.games_a_day > 0
    assert attention(status, str) == []
