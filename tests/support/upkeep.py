"""Ranked ladders on the loopback Riot, and background work on a simulated clock."""

import asyncio
import itertools
from contextlib import asynccontextmanager
from functools import cache
from weakref import WeakKeyDictionary

from tests.support.simulator.generator import make_game

# Each Riot counts its own, since an id decides a game's fold and tests run in any order.
_numbers = WeakKeyDictionary()


def ranked_player(riot, tier="GOLD", division="I", platform="EUW1"):
    puuid = riot.add_player(f"Climber {len(riot.players)}", "LAD", platform)
    riot.add_to_ladder([puuid], tier, division, platform)
    return puuid


def ranked_games(riot, puuid, count, *, ago=3600, version="16.24.1.1", alike=True):
    """Publish games in a player's history, and return their ids. `alike` ones cost no time."""
    player, started_at = riot.players[puuid], int(riot.clock.now() - ago)
    match_ids = []
    numbers = _numbers.setdefault(riot, itertools.count(7_000_000_000))
    for number in itertools.islice(numbers, count):
        match_id = f"{player.platform}_{number}"
        game = _one_game() if alike else make_game(number)
        info = {"gameVersion": version, "gameStartTimestamp": 1000 * started_at}
        match = {"metadata": {"matchId": match_id}, "info": game.match["info"] | info}
        timeline = game.timeline_bytes.replace(game.match_id.encode(), match_id.encode())
        match_ids.append(riot.add_game(match, timeline))
        riot.list_match(puuid, match_id, started_at)
    return match_ids


@cache
def _one_game():
    return make_game(1)


@asynccontextmanager
async def running(*works):
    """Run coroutines that should never end by themselves."""
    tasks = [asyncio.create_task(work) for work in works]
    try:
        yield
        assert not [task.exception() for task in tasks if task.done()]
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
