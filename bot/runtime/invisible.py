"""Characters that take no space: copying adds them, and they can reorder a line or hide in it."""

import re
import unicodedata
from typing import Final

# What can command a terminal or reorder its line, and what stands for an undecodable file name.
# The terminal marks these rather than drop them, so that one id or path cannot pass for another.
UNSAFE_IN_A_TERMINAL = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"

_CATEGORIES: Final = ("Cc", "Cf", "Cs")  # controls, formats and surrogates
# Joiners shape Persian, Indic scripts and emoji, and tags spell some flags.
_JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")


def without_invisible(text: str, keep_joiners: bool = False) -> str:
    """Drop invisible characters, but not white space. Text to be shown needs its joiners."""
    if text.isprintable():
        return text
    return "".join(
        c
        for c in text
        if c.isspace()
        or unicodedata.category(c) not in _CATEGORIES
        or (keep_joiners and _JOINERS.match(c))
    )
