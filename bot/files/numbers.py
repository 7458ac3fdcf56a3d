"""Numbers in cells, however a country writes them."""

import math
import re
from functools import lru_cache

UNKNOWN = {"", "na", "n/a", "#n/a", "nan", "null", "none"}

_EITHER_WAY = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_GROUPED = re.compile(r"([+-]?[1-9]\d{0,2}([,.'’\s])\d{3}(?:\2\d{3})*)(?!\2)([.,]\d+)?")


@lru_cache(maxsize=2**17)
def read_number(cell: str, reaches_thousands: bool) -> float | None:
    """None is unknown. A ValueError's text completes a sentence that starts with the cell."""
    text = cell.strip().replace("−", "-")
    if text.lower() in UNKNOWN:
        return None
    if _EITHER_WAY.fullmatch(text):
        if reaches_thousands:
            whole = re.sub("[.,]", "", text)
            raise ValueError(
                f"may be {whole} or a fraction. Save numbers without thousands separators"
            )
    elif grouped := _GROUPED.fullmatch(text):
        text = grouped[1].replace(grouped[2], "") + (grouped[3] or "")
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise ValueError("is not a number")
    return number
