"""Text: what can be drawn, how wide it is, and its letters' masks."""

import math
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from bot.charts import theme
from bot.charts.masks import SCALE, Mask, split

_CAPITAL_HEIGHT = 0.73
_MEASURED_AT = 2048  # the font's own units, so that no width is rounded
_NO_LETTER = "\uffff"  # which, like any that the font lacks, is drawn as a box


def can_draw(text: str) -> bool:
    """Say whether the font has every letter, and they need no joining, stacking or reordering."""
    return all(
        unicodedata.category(character)[0] not in "MC"
        and unicodedata.bidirectional(character) not in ("R", "AL", "AN")
        and _in_font(character, False)
        and _in_font(character, True)
        for character in text
    )


def text_width(text: str, size: float = theme.SMALL, bold: bool = False) -> float:
    return size * sum(_advance(character, bold) for character in text)


def shortened(text: str, room: float, size: float = theme.SMALL, bold: bool = False) -> str:
    """Cut text that is wider than `room`, and end it with an ellipsis."""
    if text_width(text, size, bold) <= room:
        return text
    cuts = (text[:length].rstrip() + "…" for length in range(len(text) - 1, 0, -1))
    return next((cut for cut in cuts if text_width(cut, size, bold) <= room), "")


def letters(x: float, y: float, text: str, size: float, bold: bool) -> Iterator[Mask]:
    """Lay text out from x, with y in the middle of a capital letter."""
    baseline = round(y + _CAPITAL_HEIGHT * size / 2)
    for character in text:
        column, offset = split(x)
        left, top, cover = _letter(character, round(SCALE * size), bold, offset)
        yield Mask(column + left, baseline + top, cover)
        x += size * _advance(character, bold)


@lru_cache(maxsize=2048)  # drawing each letter only once is most of what makes a chart quick
def _letter(character: str, scaled_size: int, bold: bool, offset: int) -> Mask:
    font, shown = _font(scaled_size, bold), _shown(character, bold)
    left, top, right, bottom = (edge / SCALE for edge in font.getbbox(shown, anchor="ls"))
    left, top = math.floor(left), math.floor(top)
    size = SCALE * (math.ceil(right) - left + 1), SCALE * (math.ceil(bottom) - top + 1)
    sheet = Image.new("L", size)
    ImageDraw.Draw(sheet).text((offset - SCALE * left, -SCALE * top), shown, 255, font, "ls")
    return Mask(left, top, sheet.reduce(SCALE))


@lru_cache(maxsize=1024)
def _advance(character: str, bold: bool) -> float:
    return _font(_MEASURED_AT, bold).getlength(_shown(character, bold)) / _MEASURED_AT


def _shown(character: str, bold: bool) -> str:
    return character if _in_font(character, bold) else "?"


@lru_cache(maxsize=1024)
def _in_font(character: str, bold: bool) -> bool:
    font = _font(theme.SMALL, bold)
    return bytes(font.getmask(character)) != bytes(font.getmask(_NO_LETTER))


@lru_cache(maxsize=16)
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    """Open DejaVu Sans, which matplotlib ships. Importing that would take longer than drawing."""
    package = find_spec("matplotlib")
    assert package and package.origin
    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    file = Path(package.origin).parent / "mpl-data" / "fonts" / "ttf" / name
    return ImageFont.FreeTypeFont(file, size, layout_engine=ImageFont.Layout.BASIC)
