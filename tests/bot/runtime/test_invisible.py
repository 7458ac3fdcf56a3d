from hypothesis import given
from hypothesis import strategies as st

from bot.runtime.invisible import without_invisible

FAMILY = "👩\u200d👧"


def test_the_league_clients_marks_go_and_white_space_stays():
    assert without_invisible("\u2066Ana\u2069\x00 #\ufeffEUW\n") == "Ana #EUW\n"


def test_joiners_stay_only_in_text_that_is_shown():
    assert without_invisible(f"\u202e{FAMILY}", keep_joiners=True) == FAMILY
    assert without_invisible(FAMILY) == "👩👧"


@given(st.text())
def test_nothing_printable_is_lost(text):
    kept = without_invisible(text)
    assert list(filter(str.isprintable, kept)) == list(filter(str.isprintable, text))
