"""How a game is named in a list."""

from bot.text.formats import time_ago
from models.league.modes import ARENA_QUEUES, BOT_QUEUES
from models.records.game import Game, Player

QUEUE_NAMES = {
    420: "Ranked Solo/Duo",
    440: "Ranked Flex",
    400: "Normal Draft",
    430: "Normal Blind",
    490: "Quickplay",
    700: "Clash",
    710: "Ranked 5s",
    480: "Swiftplay",
    450: "ARAM",
    100: "ARAM",
    720: "ARAM Clash",
    2400: "ARAM Mayhem",
    2450: "Classic Mayhem",
    2300: "Brawl",
    4310: "League Classic",
    900: "ARURF",
    1900: "URF",
    **dict.fromkeys(ARENA_QUEUES, "Arena"),
    **dict.fromkeys(BOT_QUEUES, "Co-op vs. AI"),
}
# For a queue that is not listed, by Riot's word for its mode.
_MODE_NAMES = {
    "ARAM": "ARAM",
    "CHERRY": "Arena",
    "NEXUSBLITZ": "Nexus Blitz",
    "ONEFORALL": "One for All",
    "STRAWBERRY": "Swarm",
    "SWIFTPLAY": "Swiftplay",
    "ULTBOOK": "Ultimate Spellbook",
    "URF": "URF",
}


def queue_name(game: Game) -> str:
    if game.is_custom:
        return "Custom"
    return QUEUE_NAMES.get(game.queue or 0) or _MODE_NAMES.get(game.mode, f"Queue {game.queue}")


def kda(player: Player) -> str:
    return f"{player.kills}/{player.deaths}/{player.assists}"


def suggestion(
    champion: str, won: bool, age_seconds: float, queue: int | None, place: str = ""
) -> str:
    age = time_ago(age_seconds, short=True)
    parts = champion[:30], place or ("Win" if won else "Loss"), age, QUEUE_NAMES.get(queue or 0)
    return " · ".join(filter(None, parts))
