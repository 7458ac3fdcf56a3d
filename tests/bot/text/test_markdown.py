import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.text.markdown import safe

PIECES = st.sampled_from(
    [
        *("@everyone", "<@1>", "https://", "discord.gg/", "[a](b)", "**", "||", "```", ":smile:"),
        *("# ", "- ", "12. ", "\\", "$", " ", "\n", "\x1b", "\u202e", "\u200b", "\u200d", "\ud800"),
        *("سلام", "😀", "@", ":", "//"),
    ]
)
TEXTS = st.lists(PIECES | st.text(max_size=3), max_size=30).map("".join)


@settings(max_examples=300)
@given(TEXTS, st.integers(10, 200))
def test_any_text_fits_and_does_nothing(text, limit):
    shown = safe(text, limit)
    assert len(shown.encode("utf-16-le")) <= 2 * limit
    unescaped = re.sub(r"\\.", "x", shown)
    assert not re.search(r"[\\*_~`|\[\]<>]|@\w|://|discord\.|:smile:|^[#+ -]|^\d+\.", unescaped)
    assert not any(unicodedata.category(c) in ("Cc", "Cs") or c == "\u202e" for c in shown)
    assert shown.count("\u2066") == shown.count("\u2069")


@pytest.mark.parametrize(
    "text",
    [
        "Hide on bush#KR1",
        "ผู้เล่นเก่ง#ไทย",
        "👩\u200d💻 $5 ❤️",
        "Baron cannot be had by 12:00. Get a key at developer.riotgames.com, then use /admin key.",
    ],
)
def test_harmless_text_is_untouched(text):
    assert safe(text) == text


def test_a_persian_name_keeps_its_joiner_and_leaves_the_line_in_order():
    name = "می\u200cخواهم#EUW"
    assert safe(name) == f"\u2066{name}\u2069"
