"""What the terminal shows while the bot or the collector runs."""

from collections import Counter
from collections.abc import Iterable

from bot.text.reasons import explain
from models.errors import Reason
from models.league.platforms import PLATFORMS


def invitation(url: str) -> str:
    return f"Invite the bot to a server: {url}"


def collecting_on(platforms: Iterable[str]) -> str:
    names = ", ".join(sorted(PLATFORMS[platform] for platform in platforms))
    return f"Collecting on {names}. Ctrl+C stops."


def collected(tally: Counter[str], obstacle: Reason | None = None) -> str:
    text = (
        f"Collected: games {tally['games']:,}, with timelines {tally['timelines']:,}, "
        f"TFT matches {tally['tft']:,}."
    )
    return f"{text} Paused: {explain(obstacle)}" if obstacle else text
