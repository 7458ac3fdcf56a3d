"""The words and numbers that pictures show."""

import re

from bot.text.formats import clock_time, counted, joined, percent, side_name, thousands
from bot.text.story.telling import result
from models.league.sides import Side
from models.records.timeline import Kind
from models.story.story import Moment, Story

OUR_CHANCE = "Our win chance"
NO_DATA = "No data"
SURRENDER = "Surrender"
FELL = "Died"
TOOK = "Took:"
TAKEN = {  # a symbol that most needs its name comes first
    Kind.PENTAKILL: "Penta",
    Kind.ELDER: "Elder",
    Kind.BARON: "Baron",
    Kind.ATAKHAN: "Atakhan",
    Kind.HERALD: "Herald",
    Kind.GRUB: "grubs",
    Kind.DRAKE: "drake",
    Kind.INHIBITOR: "inhibitor",
    Kind.TOWER: "tower",
}

GUESS = "?"
GUESSED_ROLE = "? role guessed"

KDA = "K/D/A"
DAMAGE = "Damage"
ITEMS = "Items"
VERDICT = "Wins"
VERDICT_NOTE = "Wins: how often a stat line like this one wins"


def team_heading(side: Side, ours: Side | None, kills: int) -> str:
    team = side_name(side) if ours is None else "Our team" if side is ours else "Their team"
    return f"{team} · {counted(kills, 'kill')}"


def played_as(champion: str) -> str:
    return f"as {champion}"


def left(champion: str) -> str:
    return f"{champion} left" if champion else "A player left"


def side_chance(side: Side) -> str:
    return f"{side_name(side)}'s win chance"


def setting(queue: str, length_ms: int) -> str:
    return joined(" · ", queue, clock_time(length_ms))


def kill_score(ours: int, theirs: int) -> str:
    return f"{ours} – {theirs}"


def gold(amount: int) -> str:
    return f"{thousands(amount)} gold"


def card_alt_text(story: Story, moments: list[Moment]) -> str:
    swings = "; ".join(
        f"{clock_time(m.ms)}, from {percent(m.before)} to {percent(m.after)}" for m in moments
    )
    _, chances = story.outline(moments)
    start, low, high, end = map(percent, (chances[0], chances.min(), chances.max(), chances[-1]))
    return (
        f"{result(story)}. Line chart of {side_name(story.side)}'s win chance. It starts at "
        f"{start}, ranges from {low} to {high} and ends at {end}. Biggest swings, with maps of "
        f"who fell and what was taken: {swings or 'none'}."
    )


def initials(champion: str) -> str:
    """Shorten a name to two letters: LS for Lee Sin, KS for Kai'Sa, Ah for Ahri."""
    capitals = re.findall("(?<![A-Z])[A-Z](?![A-Z])", champion)  # not the IV of Jarvan IV
    return "".join(capitals[:2]) if len(capitals) > 1 else champion[:2]
