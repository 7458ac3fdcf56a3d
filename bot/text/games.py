"""How a game is named in a list."""

from bot.text.formats import time_ago
from models.records.game import Game

QUEUE_NAMES = {
    420: "Ranked Solo/Duo",
    440: "Ranked Flex",
    400: "Normal Draft",
    430: "Normal Blind",
    490: "Quickplay",
    700: "Clash",
    710: "Ranked 5s",
}


def queue_name(game: Game) -> str:
    return "Custom" if game.is_custom else QUEUE_NAMES.get(game.queue or 0, f"Queue {game.queue}")


def suggestion(champion: str, won: bool, age_seconds: float, queue: int | None) -> str:
    age = time_ago(age_seconds, short=True)
    parts = champion[:30], "Win" if won else "Loss", age, QUEUE_NAMES.get(queue or 0)
    return " · ".join(filter(None, parts))
