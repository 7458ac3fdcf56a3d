from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.errors import ExplainedError
from models.league.patch import UNKNOWN_PATCH, Patch, parse_patch, patch_at, patch_of_version
from models.records.record import decode, encode
from models.records.table_rows import DraftRecord
from tests.support.errors import refused

patches = st.builds(Patch, st.integers(10, 24), st.integers(1, 24))


def test_a_game_version_gives_its_patch():
    assert patch_of_version("16.4.748.682") == Patch(16, 4)
    assert patch_of_version("16.10.1") > patch_of_version("16.9.1")
    assert patch_of_version("") == patch_of_version("Version ?.?") == UNKNOWN_PATCH


@pytest.mark.parametrize("text", ["15.4", "15.04", "25.4", " v25.04 ", "25,4", "25.S1.4", "15.4.1"])
def test_a_patch_is_read_by_either_name(text):
    assert parse_patch(text) == Patch(15, 4)


@pytest.mark.parametrize("text", ["", "16", "16.0", "0.4", "latest", "16.4b", "2026.4"])
def test_anything_else_is_refused_with_an_example(text):
    with refused(ExplainedError, match="Write it like"):
        parse_patch(text)


def test_players_name_seasons_by_the_year_from_2025():
    assert [Patch(season, 3).public_name for season in (14, 15, 17)] == ["14.3", "25.3", "27.3"]


@given(patches)
def test_names_and_ordinals_lead_back_to_the_patch(patch):
    assert parse_patch(str(patch)) == parse_patch(patch.public_name) == patch
    assert Patch.from_ordinal(patch.ordinal) == patch


@given(patches)
def test_riot_may_number_a_version_by_season_or_by_year(patch):
    assert patch_of_version(f"{patch.public_name}.800.1") == patch_of_version(f"{patch}.8") == patch


def test_a_patch_that_was_stored_by_year_is_read_by_season():
    stored = DraftRecord("EUW1_1", Patch(27, 1), (0,) * 10, blue_won=True)
    assert decode(DraftRecord, encode(stored)).patch == Patch(17, 1)
    assert stored.patch.public_name == "27.1"


def test_ordinals_run_on_across_seasons():
    assert Patch(17, 1).ordinal - Patch(16, 24).ordinal == 1
    assert Patch.from_ordinal(UNKNOWN_PATCH.ordinal) == UNKNOWN_PATCH


@pytest.mark.parametrize(
    ("day", "patch"),
    [((2026, 6, 17), Patch(16, 11)), ((2027, 1, 2), Patch(16, 24)), ((2027, 1, 12), Patch(17, 1))],
)
def test_a_date_gives_an_estimate(day, patch):
    assert patch_at(datetime(*day, tzinfo=UTC).timestamp()) == patch
