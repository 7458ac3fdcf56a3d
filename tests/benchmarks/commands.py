"""Every slash command, from the interaction to the arrival of its answer."""

from contextlib import closing
from statistics import median

from bot.store.connection import connect
from tests.benchmarks.measure import at_most, compare, within_budget
from tests.benchmarks.rig import OUR_BOT, PLAIN_BOT, open_rig, seconds_of
from tests.support.discord_exchange import CHANNEL_ID, GUILD_ID, OWNER_ID, Seat

_TRIES = 15
# Seconds. The commands that are not here are compared with the plain bot's.
_BUDGETS = {
    "/story, a new ARAM": 0.05,
    "/story, a new result card": 0.05,
    "My game": 0.05,
    "What if": 0.05,
    "Why": 0.05,
    "/pick, weighing three": 0.05,
    "/odds": 0.05,
    "/boxscore, new": 0.05,
    "/tft, new": 0.05,
    "/recap, 20 new games": 0.5,
    "/recap, 20 stored games": 0.25,
    "/model": 0.05,
    "/admin status": 0.05,
    "autocomplete, games": 0.005,
    "autocomplete, champions": 0.005,
    "/digest, 300 games": 0.05,
    "/admin doctor": 0.5,
}
_PICKS = "garen, lee sin, ahri, jinx, nami, darius, vi, syndra, ezreal, lulu".split(", ")  # noqa: SIM905


async def commands(inputs):
    async with open_rig(inputs, OUR_BOT) as rig:
        ours, stalls = await time_commands(rig)
        await rig.ask("story", match=(stored := rig.riot.new_id()))
        rig.riot.calls.clear()
        await rig.ask("story", match=stored)
    async with open_rig(inputs, PLAIN_BOT) as plain_rig:
        plain, _ = await time_commands(plain_rig, skipping=_BUDGETS)
    for label in plain:
        compare(label, ours[label], plain[label])
    for label, budget in _BUDGETS.items():
        within_budget(label, ours[label], budget)
    at_most("Riot calls for a stored story", len(rig.riot.calls), 0, "calls")
    worst = max(stalls, key=stalls.get)
    at_most(f"loop stall, first uses too ({worst})", stalls[worst], 50, "ms")


async def time_commands(rig, skipping=()):
    """Each command's median seconds, and the event loop's worst stall meanwhile."""
    seconds, stalls = {}, {}
    for label, ask in _questions(rig).items():
        if label in skipping:
            continue
        seconds[label] = median([seconds_of(await ask(n)) for n in range(_TRIES)])
        stalls[label] = rig.worst_stall_ms()
    return seconds, stalls


def _questions(rig):
    riot, ask = rig.riot, rig.ask
    games, members = ([make() for _ in range(_TRIES)] for make in (riot.new_id, rig.new_member))

    def draft(n, blue, red, by=None):
        picks = (_PICKS * 3)[n:]  # another draft each time, so that nothing is remembered
        blues, reds = ", ".join(picks[:blue]), ", ".join(picks[blue : blue + red])
        return ask("draft", by, blue=blues, red=reds)

    async def first_recap(n):
        await ask("link", members[n], riot_id=riot.history(f"Member{n}", 20))
        return await ask("recap", members[n])

    async def my_game(n):
        await ask("link", member := rig.new_member(), riot_id=riot.history(f"Teller{n}", 1))
        return await rig.click(await ask("story", member), "My game")

    async def what_if(n):
        return await rig.click(await ask("story", match=games[n]), "What if")

    async def why(n):
        return await rig.click(await draft(n, 4, 4), "Why")

    async def weigh(n):
        await draft(n, 2, 2, members[n])
        return await ask("pick", members[n], champion="zed or lux or thresh?")

    def digest(n):
        if n == 0:
            _put_games_in_a_feed(rig)
        return ask("digest")

    return {
        "/story, new": lambda n: ask("story", match=games[n]),
        "/story, stored": lambda n: ask("story", match=games[n]),
        "/draft, two picks": lambda n: draft(n, 1, 1),
        "/draft, ten picks": lambda n: draft(n, 5, 5),
        "/story, a new ARAM": lambda _: ask("story", match=riot.new_id("aram")),
        "/story, a new result card": lambda _: ask("story", match=riot.new_id("arena")),
        "My game": my_game,
        "What if": what_if,
        "Why": why,
        "/pick, weighing three": weigh,
        "/odds": lambda n: ask("odds", minute=str(15 + n), gold="2500"),
        "/boxscore, new": lambda _: ask("boxscore", match=riot.new_id()),
        "/tft, new": lambda _: ask("tft", match=riot.new_id()),
        "/recap, 20 new games": first_recap,
        "/recap, 20 stored games": lambda n: ask("recap", members[n]),
        "/model": lambda _: ask("model"),
        "/admin status": lambda _: ask("admin status", Seat(OWNER_ID)),
        "autocomplete, games": lambda n: ask("story", members[n], typing=True, match=""),
        "autocomplete, champions": lambda _: ask("draft", typing=True, blue="garen, lee sin, jnix"),
        "/digest, 300 games": digest,
        "/admin doctor": lambda _: ask("admin doctor", Seat(OWNER_ID)),
    }


def _put_games_in_a_feed(rig):
    """As if a feed had followed the linked members through their stored games, an hour ago."""
    with closing(connect(rig.data_dir / "riftstory.db")) as db:
        db.executescript(f"""
            UPDATE links SET linked_at = 0;
            INSERT INTO feeds (guild_id, channel_id, queues, started_at)
            VALUES ({GUILD_ID}, {CHANNEL_ID}, '[]', 0);
            INSERT INTO results (account_id, match_id, slot, team, won, queue, ended_at)
            SELECT id, match_id, slot, slot / 5, random() % 2 = 0, 420, unixepoch() - 3600
            FROM participants JOIN accounts USING (puuid) LIMIT 300;
        """)
