"""How soon the feed posts a game that Riot lists: 50 players, a personal key, simulated time."""

import asyncio
import os
from bisect import bisect_right
from random import Random

import numpy as np

from bot.riot.urgency import BACKGROUND
from tests.support.members import finish_game, open_community

PLAYERS = 50
HOURS = 6
WINDOW = 120


async def play(club, puuid, rng, games, listed_at):
    """One session of games, each 25 to 45 minutes after the last."""
    await club.clock.sleep(rng.uniform(0, 3600 * HOURS - 2100 * games))
    for _ in range(games):
        await club.clock.sleep(rng.uniform(1500, 2700))
        listed_at[finish_game(club.riot, {0: puuid})] = club.clock.now()


async def collect(club, puuid):
    while True:
        await club.app.riot.match_ids(puuid, "EUW1", BACKGROUND)


async def measure(games_each):
    rng, listed_at, delays = Random(1), {}, []
    async with open_community() as club:

        async def send(post):
            delays.append(club.clock.now() - listed_at[post.story.game.match_id])

        await club.start_feed()
        players = [await club.join(number, f"P{number}") for number in range(1, PLAYERS + 1)]
        for puuid in players:
            finish_game(club.riot, {0: puuid}, ago=80_000)
        await club.run_feed(900)
        club.riot.calls.clear()
        others = [play(club, puuid, rng, games_each, listed_at) for puuid in players]
        others.append(collect(club, club.riot.add_player("Stranger", "EUW", puuid="stranger")))
        tasks = [asyncio.create_task(work) for work in others]
        await club.run_feed(3600 * HOURS + 600 * games_each + 900, send)
        for task in tasks:
            task.cancel()
    calls = [call for call in club.riot.calls if call.route == "europe"]
    feed, everyone = (
        np.percentile(window_loads([call.at for call in each]), [50, 99, 100]).round()
        for each in ([call for call in calls if "stranger" not in call.path], calls)
    )
    print(
        f"  {games_each} games each: {len(delays)} of {len(listed_at)} posted, "
        f"{club.riot.overruns} overruns\n"
        f"    delay in s (median, 90%, most): {np.percentile(delays, [50, 90, 100]).round()}\n"
        f"    calls a window (median, 99%, most): feed {feed}, with a collector {everyone}"
    )


def window_loads(times):
    return [index + 1 - bisect_right(times, at - WINDOW) for index, at in enumerate(times)]


async def feed_delay(inputs):
    for games in (1, 3, 10):
        os.environ["RIFTSTORY_DATA_DIR"] = str(inputs.scratch / f"feed{games}")
        await measure(games)
