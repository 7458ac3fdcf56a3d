"""Every slash command, from the interaction to the arrival of its answer."""

from statistics import median

from tests.benchmarks.measure import at_most, compare, within_budget
from tests.benchmarks.rig import OUR_BOT, PLAIN_BOT, open_rig, seconds_of
from tests.support.discord_exchange import OWNER_ID, Seat

_TRIES = 15
# Seconds. The commands that are not here are compared with the plain bot's.
_BUDGETS = {
    "/odds": 0.05,
    "/boxscore, new": 0.05,
    "/tft, new": 0.05,
    "/recap, 20 new games": 0.5,
    "/recap, 20 stored games": 0.25,
    "/model": 0.05,
    "/admin status": 0.05,
    "autocomplete, games": 0.005,
    "autocomplete, champions": 0.005,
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

    def draft(n, blue, red):
        picks = (_PICKS * 3)[n:]  # another draft each time, so that nothing is remembered
        return ask("draft", blue=", ".join(picks[:blue]), red=", ".join(picks[blue : blue + red]))

    async def first_recap(n):
        await ask("link", members[n], riot_id=riot.history(f"Member{n}", 20))
        return await ask("recap", members[n])

    return {
        "/story, new": lambda n: ask("story", match=games[n]),
        "/story, stored": lambda n: ask("story", match=games[n]),
        "/draft, two picks": lambda n: draft(n, 1, 1),
        "/draft, ten picks": lambda n: draft(n, 5, 5),
        "/odds": lambda n: ask("odds", minute=str(15 + n), gold="2500"),
        "/boxscore, new": lambda _: ask("boxscore", match=riot.new_id()),
        "/tft, new": lambda _: ask("tft", match=riot.new_id()),
        "/recap, 20 new games": first_recap,
        "/recap, 20 stored games": lambda n: ask("recap", members[n]),
        "/model": lambda _: ask("model"),
        "/admin status": lambda _: ask("admin status", Seat(OWNER_ID)),
        "autocomplete, games": lambda n: ask("story", members[n], typing=True, match=""),
        "autocomplete, champions": lambda _: ask("draft", typing=True, blue="garen, lee sin, jnix"),
    }
