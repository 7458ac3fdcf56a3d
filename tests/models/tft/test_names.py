import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.text.tft import trait_name, unit_name
from models.league.champions import shipped_champions
from models.records.tft import Trait, Unit
from models.tft.names import TftNames

UNFETCHED = TftNames({}, {}, shipped_champions())


@pytest.mark.parametrize(
    ("code_name", "name"),
    [
        ("DA_18_KhaZix", "Kha'Zix"),
        ("DA_Gromp18_AP", "Gromp"),
        ("DA_Jinx19", "Jinx"),
        ("DA_18_Lux_Coven", "Lux"),
        ("DA_18_ElderDragon", "Elder Dragon"),
        ("TFT17_PVE_ElderDragon", "PVE Elder Dragon"),
        ("TFT15_JarvanIV", "Jarvan IV"),
        ("tft15_leesin", "Lee Sin"),
        ("TFT8b_Sivir", "Sivir"),
    ],
)
def test_an_unlisted_unit_gets_a_tidy_name(code_name, name):
    assert UNFETCHED.unit(code_name) == name


@pytest.mark.parametrize(
    ("code_name", "name"),
    [
        ("DA_18_Blossom", "Blossom"),
        ("DA_FloraFatalis18", "Flora Fatalis"),
        ("TFT17_AssassinTrait", "Assassin"),
        ("TFT17_Stargazer_Wolf", "Stargazer Wolf"),
        ("Set8_StarGuardian", "Star Guardian"),
    ],
)
def test_an_unlisted_trait_gets_a_tidy_name(code_name, name):
    assert UNFETCHED.trait(code_name) == name


@given(st.text(max_size=100))
def test_any_code_name_gets_a_short_name(code_name):
    unit = unit_name(Unit(code_name, 0, 1, ()), UNFETCHED).removesuffix(" ★")
    trait = trait_name(Trait(code_name, 2, 1, 1), UNFETCHED).removeprefix("2 ")
    assert all(0 < len(name) <= 30 for name in (unit, trait))


@pytest.mark.parametrize(
    ("code_name", "current"),
    [("da_19_ace", 19), ("da_ace20", 20), ("set8_ace", 18), ("tftevent25_ace", 18)],
)
def test_the_current_set_is_the_newest_that_is_listed(code_name, current):
    assert TftNames({}, {code_name: "Ace"}, shipped_champions()).current_set == current
