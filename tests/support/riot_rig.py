"""The real Riot client wired to the loopback Riot on a simulated clock."""

from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp

from bot.network.calls import CallLog
from bot.riot.api import open_riot
from bot.runtime.settings import Settings
from bot.store.database import open_database
from bot.store.failures import FailureStore
from tests.support.clock import SimulatedClock
from tests.support.riot_server import KEY, FakeRiot

MATCH = "EUW1_1"


def bare_match(match_id, started=0, queue=420, puuid="ana"):
    player = {"puuid": puuid, "riotIdGameName": puuid.title(), "riotIdTagline": "EUW"}
    info = {"gameStartTimestamp": started * 1000, "queueId": queue, "participants": [player]}
    return {"metadata": {"matchId": match_id}, "info": info}


class Rig:
    def __init__(self, data_dir, server, stack):
        self.data_dir = data_dir
        self.server = server
        self.clock = server.clock
        self.run = server.clock.run
        self._stack = stack

    @asynccontextmanager
    async def process(self, riot_key=KEY, tft_key=None):
        """A keyring and client with connections of their own, as another process would have."""
        settings = Settings(
            data_dir=self.data_dir, riot_url=self.server.url, riot_key=riot_key, tft_key=tft_key
        )
        async with (
            open_database(settings.database_path) as db,
            aiohttp.ClientSession() as session,
            open_riot(
                settings, db, session, self.clock, CallLog(FailureStore(db), self.clock)
            ) as opened,
        ):
            yield opened

    async def start(self, **keys):
        """A process that lasts until the test ends."""
        return await self._stack.enter_async_context(self.process(**keys))


@asynccontextmanager
async def open_rig(data_dir):
    async with FakeRiot(SimulatedClock()) as server, AsyncExitStack() as stack:
        server.add_game(bare_match(MATCH), {"frames": []})
        yield Rig(data_dir, server, stack)
