"""A bot's real process between a loopback Discord and a loopback Riot that never runs out."""

import asyncio
import itertools
import re
import sys
import time
from contextlib import asynccontextmanager
from pathlib import Path

from tests.benchmarks.measure import installed_environment
from tests.support.discord_exchange import Seat
from tests.support.loopback_discord import LoopbackDiscord
from tests.support.riot_server import FakeRiot

OUR_BOT, PLAIN_BOT = "tests.benchmarks.watched", "tests.benchmarks.plain.bot"
UNLIMITED = "100000:10"

_MATCH_ID = re.compile(rb'(?<=")[A-Z]{2,4}\d?_\d+(?=")')
_PUUID = re.compile(rb'"puuid": ?"([^"]+)"')


class EndlessRiot(FakeRiot):
    """Any match id is one of the inputs' games. An id from `history` has its player in it."""

    def __init__(self, inputs, limits):
        super().__init__(app_limits=limits, method_limits={"match": limits, "timeline": limits})
        self._games, self._tft_match = inputs.games, inputs.tft_match
        self._numbers = itertools.count(9_000_000_000)
        self._other_modes = inputs.other_modes
        self._player_in, self._mode_of = {}, {}

    def new_id(self, mode=None):
        self._mode_of[match_id := f"EUW1_{next(self._numbers)}"] = mode
        return match_id

    def history(self, name, count):
        puuid = self.add_player(name, "EUW")
        for started in range(count):
            self.list_match(puuid, match_id := self.new_id(), started)
            self._player_in[match_id] = puuid
        return f"{name}#EUW"

    def match(self, asker, match_id, kind="match"):
        rift = self._games[int(match_id.partition("_")[2]) % len(self._games)]
        match, timeline = self._other_modes.get(self._mode_of.get(match_id), rift)
        if kind == "match" and (puuid := self._player_in.get(match_id)):
            match = match.replace(_PUUID.search(match)[1], puuid.encode())
        document = {"match": match, "timeline": timeline, "tft": self._tft_match}[kind]
        return _MATCH_ID.sub(match_id.encode(), document, 1)


class Rig:
    def __init__(self, discord, riot, process, data_dir):
        self.discord, self.riot, self.data_dir = discord, riot, data_dir
        self._process = process
        self._members = itertools.count(100_000)
        self._watched_since = time.monotonic()

    def new_member(self):
        return Seat(next(self._members))

    async def ask(self, name, /, by=None, typing=False, **options):
        """The finished exchange. An answer without an embed or choices is an error message."""
        send = self.discord.autocomplete if typing else self.discord.slash
        exchange = await (await send(name, by=by or self.new_member(), **options)).answered()
        assert exchange.choices or name == "link" or exchange.message["embeds"], exchange.message
        del self.discord.exchanges[exchange.token]
        return exchange

    async def click(self, exchange, label):
        clicked = await (await self.discord.click(exchange, label)).answered()
        assert clicked.message["embeds"], clicked.message
        return clicked

    async def new_story(self):
        return await self.ask("story", match=self.riot.new_id())

    def worst_stall_ms(self):
        """Since this was last called. Under 5 ms reads as 0."""
        lines = map(str.split, (self.data_dir / "log").read_text().splitlines())
        stalls = [tuple(map(float, words[1:])) for words in lines if words[:1] == ["late"]]
        since, self._watched_since = self._watched_since, time.monotonic()
        return 1000 * max((late for at, late in stalls if at > since), default=0)

    def megabytes(self, field="VmRSS"):
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(re.search(rf"{field}:\s*(\d+)", status)[1]) / 1000


@asynccontextmanager
async def open_rig(inputs, module=OUR_BOT, limits=UNLIMITED, data_dir=None):
    data_dir = data_dir or inputs.new_data_dir()
    async with LoopbackDiscord() as discord, EndlessRiot(inputs, limits) as riot:
        settings = {"discord_url": discord.url, "discord_token": discord.token, "collect": False}
        settings |= {"riot_url": riot.url, "riot_key": riot.key, "data_dir": data_dir}
        with (data_dir / "log").open("w") as log:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", module),
                env=installed_environment(**settings),
                stdout=log,
                stderr=log,
            )
        try:
            await asyncio.wait_for(discord.ready.wait(), 60)
            await asyncio.sleep(0.5)
            yield Rig(discord, riot, process, data_dir)
        finally:
            process.kill()
            await process.wait()


def seconds_of(exchange):
    return exchange.events[-1].after
