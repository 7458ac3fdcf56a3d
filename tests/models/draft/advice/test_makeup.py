import pytest

from models.draft.advice.analysis import analyse
from models.draft.advice.makeup import Weakness
from models.league.sides import Side
from tests.support.advice import number, shipped, typed


def blue_team(picks, name="draft"):
    return analyse(shipped(name), typed(picks)).teams[Side.BLUE]


@pytest.mark.parametrize("name", ["draft", "pro"])
@pytest.mark.parametrize(
    ("picks", "warnings"),
    [
        ("ornn, lee sin, ahri, jinx, thresh", ()),
        ("darius, lee sin, yasuo, jinx, thresh", (Weakness.ALL_PHYSICAL,)),
        ("darius, lee sin, zed, jinx", (Weakness.ALL_PHYSICAL,)),
        ("zed mid, lee sin, jinx", (Weakness.ALL_PHYSICAL,)),
        ("zed, jinx", ()),
        ("malphite, amumu, ahri, ziggs bot, lulu", (Weakness.ALL_MAGIC,)),
        ("teemo, kindred, lux, jinx, soraka", (Weakness.NO_FRONTLINE,)),
        ("ahri, jinx, lulu", ()),  # top and jungle will very likely bring one
    ],
)
def test_warnings(name, picks, warnings):
    assert blue_team(picks, name).warnings == warnings


def test_a_team_is_described_by_what_its_champions_do():
    tanks, skirmishers = (
        blue_team("maokai, sejuani, nautilus"),
        blue_team("akali, master yi, sivir"),
    )
    assert (tanks.control, skirmishers.control) == (1, -1)
    assert number("Sejuani") in tanks.frontline
    assert tanks.physical < 0.5 < skirmishers.physical
    assert blue_team("").physical is None


def test_a_pick_that_mends_a_flaw_says_so():
    analysis = analyse(shipped("draft"), typed("darius, lee sin, jinx, thresh"), {2: None})
    mends = {offer.champion: offer.mends for offer in analysis.offers}
    assert (mends[number("Syndra")], mends[number("Zed")]) == (Weakness.ALL_PHYSICAL, None)
