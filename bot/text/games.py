"""How a game is named in a list."""

from bot.text.formats import time_ago

QUEUE_NAMES = {
    420: "Ranked Solo/Duo",
    440: "Ranked Flex",
    400: "Normal Draft",
    430: "Normal Blind",
    490: "Quickplay",
    700: "Clash",
    710: "Ranked 5s",
}


def suggestion(champion: str, won: bool, age_seconds: float, queue: int | None) -> str:
    age = time_ago(age_seconds, short=True)
    parts = champion[:30], "Win" if won else "Loss", age, QUEUE_NAMES.get(queue or 0)
    return " · ".join(filter(None, parts))
