"""Makes text from outside safe to show."""

import re
import unicodedata

from bot.runtime.invisible import without_invisible

_MARKUP = re.compile(r"[\\*_~`|\[\]<>]|^[#\-+]")
_LIST_NUMBER = re.compile(r"^(\d+)\.")
# A zero-width space breaks up @everyone, :emoji:, and anything that Discord would make a link.
_ACTIVE = re.compile(r"(?<=@)|(?<=:)(?=//|[a-z][\w\\]*:)|(?<=discord)(?=\.)", re.IGNORECASE)
_RIGHT_TO_LEFT = {"R", "AL", "AN"}
_ISOLATE_MARKS = 2


def safe(text: str, limit: int = 100) -> str:
    """Make one line that shows as typed: no markup, link or mention.

    It is at most `limit` long even where an emoji counts as two characters, as in UTF-16.
    """
    kept = " ".join(without_invisible(text, keep_joiners=True).split())
    escaped = _LIST_NUMBER.sub(r"\1\\.", _MARKUP.sub(r"\\\g<0>", kept))
    shown = _cut(_ACTIVE.sub("\u200b", escaped), limit - _ISOLATE_MARKS)
    if any(unicodedata.bidirectional(c) in _RIGHT_TO_LEFT for c in shown):
        return f"\u2066{shown}\u2069"  # isolated, so the rest of the line keeps its order
    return shown


def fitted(lines: list[str], limit: int, rest: str) -> str:
    """Join as many whole lines as fit, and end with `rest` if any were left out."""
    whole = "\n".join(lines)
    if len(whole) <= limit:
        return whole
    return whole[: limit - len(rest) - 1].rsplit("\n", 1)[0] + f"\n{rest}"


def _cut(text: str, limit: int) -> str:
    units = text.encode("utf-16-le")
    if len(units) <= 2 * limit:
        return text
    return units[: 2 * (limit - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "…"
