"""Five friends play ranked, ARAM and Arena for two weeks, with a restart and two outages."""

import dataclasses
import re
from contextlib import AsyncExitStack

from bot.jobs.scheduler import run_jobs
from bot.runtime.settings import load_settings
from bot.startup.app import open_app
from bot.startup.background import housekeeping
from bot.startup.client import Riftstory
from tests.support.clock import START, SimulatedClock
from tests.support.discord_server import open_server
from tests.support.games import aram, arena
from tests.support.members import finish_game, made_up_game
from tests.support.riot_server import FakeRiot
from tests.support.upkeep import running

HOUR, DAY = 3600, 86_400
MONDAY = START + 2 * DAY + 17 * HOUR  # 18:00 in Paris
RANKS = {
    "Ana": "GOLD I 50",
    "Bo": "SILVER II 10",
    "Cy": "MASTER I 120",
    "Di": "GOLD IV 5",
    "Ed": None,
}
_MODES = {450: aram, 1700: arena}


class Friends:
    """With `always_on` false, the bot runs only on the evenings that have a game or a digest."""

    def __init__(self, server, riot, settings, always_on):
        self.server, self.riot, self.clock, self.settings = server, riot, riot.clock, settings
        self.always_on, self.process = always_on, AsyncExitStack()
        self.channel = server.guild.create_text_channel("games")
        self.members = {n: server.guild.add_member(server.env.create_user(n)) for n in RANKS}
        self.puuids = {name: riot.add_player(name, "EUW") for name in RANKS}
        self.records = {name: [20, 20] for name in RANKS}
        self.games = 0

    async def start(self):
        self.app = await self.process.enter_async_context(open_app(self.settings, self.clock))
        bot = Riftstory(self.app)
        bot.background[:] = [housekeeping(self.app)]  # no collecting or refits; cogs add the feed
        await self.server.env.restart_bot(bot)
        await self.process.enter_async_context(running(run_jobs(self.clock, *bot.background)))

    async def restart(self, down_until=0):
        await self.process.aclose()
        await self.clock.run_for(max(down_until - self.clock.now(), 0))
        await self.start()

    async def evening(self, day):
        at = MONDAY + day * DAY - 300
        await (self.clock.run_for(at - self.clock.now()) if self.always_on else self.restart(at))
        await self.clock.run_for(360)

    def set_rank(self, name, text):
        tier, division, lp = text.split()
        self.riot.set_rank(self.puuids[name], tier, division, int(lp), *self.records[name])

    async def play(self, won="", lost="", queue=420, lag=0, **ranks):
        """Play a game out, and give the lines of what was posted in the minutes after it."""
        self.games += 1
        shape = _MODES.get(queue)
        info = made_up_game(self.games, shape).match["info"]
        # Arena's made-up pairs finish in the order listed.
        wins = [n < 8 if shape is arena else p["win"] for n, p in enumerate(info["participants"])]
        slots = {}
        for names, result in ((won, True), (lost, False)):
            free = (slot for slot, win in enumerate(wins) if win is result)
            slots |= {next(free): self.puuids[name] for name in names.split()}
        await self.clock.run_for(info["gameDuration"])
        posted = len(self.channel.history())
        finish_game(self.riot, slots, seed=self.games, queue=queue, shape=shape)
        await self.clock.run_for(lag)
        for name, text in ranks.items():
            self.records[name][name in lost] += 1
            self.set_rank(name, text)
        await self.clock.run_for(400)
        return [self.in_brief(post.content) for post in self.channel.history()[posted:]]

    def named(self, text):
        for name, member in self.members.items():
            text = text.replace(member.mention, name)
        return text.replace("**", "")

    def in_brief(self, content):
        """Drop what the made-up games decide: champions, scores, best plays and lengths."""
        lines = [line for line in content.splitlines() if not line.startswith("-#")]
        return self.named(re.sub(r" \*\*[^*]+\*\* \d+/\d+/\d+| · \d+:\d\d", "", " | ".join(lines)))

    def digests(self):
        embeds = [message.embeds[0] for message in self.channel.history() if not message.content]
        return [
            {"": each.description.splitlines()[0]}
            | {f.name: self.named(f.value) for f in each.fields}
            for each in embeds
        ]


async def first_week(friends):
    play = friends.play
    await friends.evening(1)
    assert await play("Ana Bo", Ana="GOLD I 72", Bo="SILVER II 35") == [
        "Victory · Ranked Solo/Duo | Ana · +22 LP → Gold I, 72 LP | Bo · +25 LP → Silver II, 35 LP"
    ]
    friends.set_rank("Bo", "SILVER II 30")  # a dodge
    assert await play("Ana Bo", lag=30, Ana="GOLD I 93", Bo="SILVER II 54") == [
        "Victory · Ranked Solo/Duo | Ana · +21 LP → Gold I, 93 LP | Bo · +24 LP → Silver II, 54 LP"
    ]
    await friends.restart()
    assert await play("Ana", "Di", Ana="PLATINUM IV 14", Di="SILVER I 80") == [
        "Victory · Ranked Solo/Duo | Ana · +21 LP · 🎉 Promoted to Platinum IV · 🔥 3 wins in a row"
        " | Defeat | Di · −25 LP → Silver I, 80 LP"
    ]
    await friends.evening(4)
    assert await play("Ana Bo Cy Di Ed", queue=450) == ["Victory · ARAM | Ana | Bo | Cy | Di | Ed"]
    assert await play("Cy Ed", queue=1700) == ["1st of 8 · Arena | Cy | Ed"]
    await friends.evening(7)
    (digest,) = friends.digests()
    assert digest[""] == "**5 games and 5 wins** between 5 of you."
    assert digest["Most wins"] == "🥇 Ana · 4 wins in 4 games\n🥈 Bo · 3 wins in 3 games"
    assert digest["LP climbed"] == (
        "Ana +64 LP in Ranked Solo/Duo · 🎉 promoted to Platinum IV\n"
        "Bo +44 LP in Ranked Solo/Duo, to Silver II, 54 LP"
    )
    assert digest["Best duo"] == "Ana and Bo: 3 wins in 3 games together."
    assert "Biggest play" in digest


async def second_week(friends):
    play, riot = friends.play, friends.riot
    await friends.evening(9)
    friends.set_rank("Cy", "MASTER I 45")  # decay
    assert await play("Cy Ed", Cy="MASTER I 64", Ed="BRONZE I 0") == [
        "Victory · Ranked Solo/Duo | Cy · +19 LP → Master, 64 LP | Ed · 🎉 Placed in Bronze I"
    ]
    riot.fail(503, endpoint="ranks", times=10_000)
    assert await play(lost="Ana", Ana="GOLD I 94") == ["Defeat · Ranked Solo/Duo | Ana"]
    riot.mend()
    assert await play(lost="Bo Di", queue=450) == ["Defeat · ARAM | Bo | Di"]

    await friends.evening(13)
    await friends.process.aclose()  # down over two games and the digest's hour
    assert await play("Di Ed", Di="GOLD IV 2", Ed="BRONZE I 28") == []
    assert await play("Di Ed", Di="GOLD IV 25", Ed="BRONZE I 55") == []
    await friends.restart(down_until=MONDAY + 14 * DAY + 3 * HOUR)
    await friends.clock.run_for(600)
    await friends.restart()
    await friends.clock.run_for(600)
    _, digest = friends.digests()
    assert digest[""] == "**5 games and 3 wins** between 5 of you."
    assert digest["Most wins"].startswith("🥇 Ed · 3 wins in 3 games\n🥈 Di · 2 wins in 3 games")
    assert digest["LP climbed"] == (
        "Ed +55 LP in Ranked Solo/Duo, to Bronze I, 55 LP\n"
        "Di +45 LP in Ranked Solo/Duo · 🎉 promoted to Gold IV\n"
        "Cy +19 LP in Ranked Solo/Duo, to Master, 64 LP"
    )
    assert digest["Best duo"] == "Di and Ed: 2 wins in 2 games together."
    assert len(friends.channel.history()) == 8 + 2


async def all_unlink(friends):
    """The privacy page's promise: ranks and results go with the link, and leave no copy."""
    for member in friends.members.values():
        await friends.clock.run(friends.server.slash("unlink", member))
    for table in ("links", "accounts", "ranks", "results"):
        assert await friends.app.db.all(f"SELECT * FROM {table}") == []
    stored = b"".join(path.read_bytes() for path in friends.settings.data_dir.glob("*.db*"))
    # The others' names stay in the games that they shared with a member who was still linked.
    for erased in (friends.puuids["Ed"], "BRONZE", "MASTER", '"play_ms"'):
        assert erased.encode() not in stored


async def live_a_fortnight(always_on):
    """Checks every post and both digests on the way, and gives the calls that Riot had."""
    clock = SimulatedClock(MONDAY + 22 * HOUR)
    async with FakeRiot(clock) as riot:
        settings = dataclasses.replace(load_settings(), riot_url=riot.url, riot_key=riot.key)
        async with open_app(settings, clock) as app, open_server(app) as server:
            friends = Friends(server, riot, settings, always_on)
            await server.slash("admin feed", server.admin, channel=friends.channel)
            for name, member in friends.members.items():
                await server.slash("link", member, riot_id=f"{name}#EUW")
                if RANKS[name]:
                    friends.set_rank(name, RANKS[name])
            async with friends.process:
                await friends.start()
                for part in (first_week, second_week, all_unlink):
                    await part(friends)
        assert riot.overruns == 0
        return riot.calls
