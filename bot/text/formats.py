"""How numbers, lists and the names of sides, roles, leads and models are written everywhere."""

from collections.abc import Callable, Sequence
from typing import Any

ROLE_NAMES = ("top", "jungle", "mid", "bot", "support")
ROLE_TITLES = ("Top", "Jungle", "Mid", "Bot", "Support")
MODEL_TITLES = {
    "draft": "solo queue draft",
    "pro": "pro draft",
    "winchance": "win-chance",
    "aram": "ARAM",
    "boxscore": "box score",
    "tft": "TFT",
}
LEAD_LABELS = {
    "gold": "Gold",
    "xp": "Experience",
    "levels": "Levels",
    "kills": "Kills",
    "towers": "Towers",
    "inhibitors": "Inhibitors",
    "dragons": "Dragons",
    "soul": "Dragon soul",
    "elder": "Elder buff",
    "baron": "Baron buff",
    "grubs": "Voidgrubs",
    "herald": "Herald",
    "atakhan": "Atakhan",
    "momentum": "Recent gold",
    "dead": "Enemies dead",
    "respawn": "Respawn secs",
    "baron_holders": "Baron holders",
    "elder_holders": "Elder holders",
    "inhibitor_minutes": "Inhib minutes",
    "nexus_turrets": "Nexus turrets",
    "draft": "Draft",
}
_TIME_UNITS = (("days", "d", 86_400), ("hours", "h", 3600), ("minutes", "min", 60))


def side_name(side: int) -> str:
    return ("Blue", "Red")[side]


def clock_time(ms: float) -> str:
    minutes, seconds = divmod(int(ms) // 1000, 60)
    return f"{minutes}:{seconds:02}"


def time_span(seconds: float, *, short: bool = False) -> str:
    for unit, abbreviation, length in _TIME_UNITS:
        if short and seconds >= length:
            return f"{seconds // length:.0f} {abbreviation}"
        if seconds >= 2 * length:
            return f"{seconds / length:.0f} {unit}"
    return "a minute" if seconds >= 60 else "a moment"


def time_ago(seconds: float, *, short: bool = False) -> str:
    return "just now" if short and seconds < 60 else f"{time_span(seconds, short=short)} ago"


def percent(chance: float) -> str:
    return f"{_whole_percent(chance)}%"


def points(change: float, decimals: int = 1) -> str:
    """Write a change in a chance, in percentage points."""
    return signed(100 * change, f"z.{decimals}f")


def points_between(before: float, after: float) -> str:
    return signed(whole_points(before, after), "d")


def whole_points(before: float, after: float) -> int:
    """Subtract the chances as they are written, so that the three figures add up."""
    return _whole_percent(after) - _whole_percent(before)


def _whole_percent(chance: float) -> int:
    """Round, but never to 0 or 100: no game is certain while it lasts."""
    return min(max(round(100 * chance), 1), 99)


def signed(number: float, spec: str = ".1f") -> str:
    return format(number, f"+{spec}").replace("-", "−")


def thousands(amount: float) -> str:
    return f"{amount / 1000:.1f}k"


def place(number: int) -> str:
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(number, "th")
    return f"{number}{suffix}"


def joined(separator: str, *parts: str | None) -> str:
    """Join the parts that say something."""
    return separator.join(filter(None, parts))


def listed(items: Sequence[str], most: int | None = None, conjunction: str = "and") -> str:
    """Join as in: a, b and c. Past the `most` that are named: a, b and 3 more."""
    if most and len(items) > most:
        items = [*items[:most], f"{len(items) - most} more"]
    return joined(f" {conjunction} ", ", ".join(items[:-1]), *items[-1:])


def counted(count: int, noun: str, one: str = "1") -> str:
    """Count as in: 1 game, 2 games. `one` may be an article: a game."""
    return f"{one} {noun}" if count == 1 else f"{count:,} {noun}s"


KEY_GAMES = {"league": "League of Legends", "tft": "TFT"}
_KEY_NAMES = {"league": "Riot API key", "tft": "Riot API key for TFT"}

# The formats that a gap in a reason's sentence may name, as in "{names:and}".
GAPS: dict[str, Callable[[Any], str]] = {
    "side": side_name,
    "role": ROLE_NAMES.__getitem__,
    "model": MODEL_TITLES.__getitem__,
    "and": listed,
    "some_or": lambda names: listed(names, 6, "or"),
    "permissions": lambda names: listed([name.replace("_", " ").title() for name in names]),
    "or": " or ".join,
    "lead": lambda lead: LEAD_LABELS.get(lead, lead),
    "cell": lambda text: f"“{text}”" if text else "the empty cell",
    "clock": clock_time,
    "key_game": KEY_GAMES.__getitem__,
    "key_name": _KEY_NAMES.__getitem__,
}
