"""Makes text from outside safe to show."""

import re
import unicodedata

_MARKUP = re.compile(r"[\\*_~`|\[\]<>]|^[#\-+]|(?<=^\d)\.")
# A zero-width space breaks up @everyone, and anything that Discord would make a link.
_ACTIVE = re.compile(r"(?<=@)|(?<=:)(?=//)|(?<=discord)(?=\.)", re.IGNORECASE)
_RIGHT_TO_LEFT = {"R", "AL"}


def safe(text: str, limit: int = 100) -> str:
    """One line of at most `limit` characters that shows as typed: no markup, link or mention."""
    kept = "".join(
        c for c in " ".join(text.split()) if unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    escaped = _ACTIVE.sub("\u200b", _MARKUP.sub(lambda mark: f"\\{mark[0]}", kept))
    if len(escaped) > limit - 2:
        escaped = escaped[: limit - 3].rstrip("\\") + "…"
    if any(unicodedata.bidirectional(c) in _RIGHT_TO_LEFT for c in escaped):
        return f"\u2068{escaped}\u2069"  # isolated, so the rest of the line keeps its order
    return escaped
