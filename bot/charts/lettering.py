"""Text as outlines. Each letter is traced once, which is most of what makes a chart quick."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path as FilePath

import matplotlib
import numpy as np
from matplotlib.ft2font import FT2Font, LoadFlags
from matplotlib.path import Path

_TRACED_AT = 100
CAPITAL_HEIGHT = 0.73


def can_draw(text: str) -> bool:
    """Say whether the font has every letter, and they need no joining, stacking or reordering."""
    return all(
        _font(False).get_char_index(ord(character))
        and _font(True).get_char_index(ord(character))
        and unicodedata.category(character)[0] not in "MC"
        and unicodedata.bidirectional(character) not in ("R", "AL", "AN")
        for character in text
    )


@lru_cache(maxsize=1024)  # every card measures and draws much the same labels
def outline(text: str, bold: bool) -> tuple[Path, float]:
    """The text's shape at size 1, and its width. No character is special: $ is a dollar sign."""
    vertices, codes, width = [np.empty((0, 2))], [np.empty(0, np.uint8)], 0.0
    for character in text:
        letter_vertices, letter_codes, advance = _letter(character, bold)
        vertices.append(letter_vertices + np.array([width, 0]))
        codes.append(letter_codes)
        width += advance
    return Path(np.concatenate(vertices), np.concatenate(codes)), width


@lru_cache(maxsize=1024)
def _letter(character: str, bold: bool) -> tuple[np.ndarray, np.ndarray, float]:
    font = _font(bold)
    known = font.get_char_index(ord(character))
    glyph = font.load_char(ord(character if known else "?"), LoadFlags.NO_HINTING)
    vertices, codes = font.get_path()
    return vertices / _TRACED_AT, codes, glyph.linearHoriAdvance / 65_536 / _TRACED_AT


@cache
def _font(bold: bool) -> FT2Font:
    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    font = FT2Font(str(FilePath(matplotlib.get_data_path(), "fonts", "ttf", name)))
    font.set_size(_TRACED_AT, 72)
    return font
