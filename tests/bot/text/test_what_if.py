import pytest

from bot.text.what_if import title
from models.league.sides import Side
from models.records.timeline import Event, Kind
from models.story.what_if import WeighedAlternative, WhatIf, alternatives


def kill(x):
    return Event(600_000, Kind.KILL, Side.RED, 5, 0, 0, 0, 300, 0, x, 7000)


@pytest.mark.parametrize(
    ("places", "had"),
    [
        ([1000], "got that kill instead"),
        ([1000, 1200], "won that fight 2 for 0"),
        ([1000, 13_000], "got those kills instead"),
    ],
)
def test_only_kills_made_together_are_a_fight(places, had):
    [alternative] = alternatives([*map(kill, places)], Side.RED)
    what_if = WhatIf(Side.BLUE, 600_000, 0.5, 0.4, [WeighedAlternative(alternative, 0.6, None)])
    assert title(what_if, is_yours=True) == f"Had you {had}: 60%"
