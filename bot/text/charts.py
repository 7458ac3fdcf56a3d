"""The words and numbers that pictures show."""

import re

from models.records.sides import Side
from models.records.timeline import Kind

OUR_CHANCE = "Our win chance"
NO_DATA = "No data"
FELL = "Died"
TOOK = "Took:"
TAKEN = {  # a symbol that most needs its name comes first
    Kind.ELDER: "Elder",
    Kind.BARON: "Baron",
    Kind.ATAKHAN: "Atakhan",
    Kind.HERALD: "Herald",
    Kind.GRUB: "grubs",
    Kind.DRAKE: "drake",
    Kind.INHIBITOR: "inhibitor",
    Kind.TOWER: "tower",
}

KDA = "K/D/A"
DAMAGE = "Damage"
ITEMS = "Items"
VERDICT = "Wins"
VERDICT_NOTE = "Wins: how often a stat line like this one wins"
NO_VERDICT = "–"


def own_result(won: bool) -> str:
    return "Victory" if won else "Defeat"


def side_won(side: Side) -> str:
    return f"{side.label} won"


def team_heading(side: Side, ours: Side | None, kills: int) -> str:
    team = side.label if ours is None else "Our team" if side is ours else "Their team"
    return f"{team} · 1 kill" if kills == 1 else f"{team} · {kills} kills"


def place(number: int) -> str:
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(number, "th")
    return f"{number}{suffix}"


def own_place(number: int) -> str:
    return f"{place(number)} place"


def played_as(champion: str) -> str:
    return f"as {champion}"


def side_chance(side: Side) -> str:
    return f"{side.label}'s win chance"


def setting(queue: str, length_ms: int) -> str:
    return f"{queue} · {clock(length_ms)}" if queue else clock(length_ms)


def clock(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes}:{seconds:02}"


def kill_score(ours: int, theirs: int) -> str:
    return f"{ours} – {theirs}"


def kda(kills: int, deaths: int, assists: int) -> str:
    return f"{kills}/{deaths}/{assists}"


def thousands(amount: int) -> str:
    return f"{amount / 1000:.1f}k"


def gold(amount: int) -> str:
    return f"{thousands(amount)} gold"


def chance(share: float) -> str:
    """Write a percentage, never 0% or 100%: no game is certain while it lasts."""
    return f"{min(max(share, 0.01), 0.99):.0%}"


def swing(change: float) -> str:
    return f"{round(100 * change):+}".replace("-", "−")


def initials(champion: str) -> str:
    """Shorten a name to two letters: LS for Lee Sin, KS for Kai'Sa, Ah for Ahri."""
    capitals = re.findall("(?<![A-Z])[A-Z](?![A-Z])", champion)  # not the IV of Jarvan IV
    return "".join(capitals[:2]) if len(capitals) > 1 else champion[:2]
