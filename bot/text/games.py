"""How a game is named in a list."""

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
    parts = champion[:30], "Win" if won else "Loss", _ago(age_seconds), QUEUE_NAMES.get(queue or 0)
    return " · ".join(filter(None, parts))


def _ago(seconds: float) -> str:
    for unit, length in (("d", 86_400), ("h", 3600), ("min", 60)):
        if seconds >= length:
            return f"{seconds // length:.0f} {unit} ago"
    return "just now"
