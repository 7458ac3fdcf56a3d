import pytest

from bot.parsing.time_zones import parse_zone, zones_like
from models.errors import ExplainedError
from tests.support.errors import refused


@pytest.mark.parametrize("typed", ["America/New_York", " new  york", "america/new york"])
def test_a_zone_is_read_however_it_is_typed(typed):
    assert parse_zone(typed) == zones_like(typed)[0] == "America/New_York"


@pytest.mark.parametrize("typed", ["Atlantis", "GMT+2", "EST", "America", " "])
def test_what_is_no_place_is_refused(typed):
    with refused(ExplainedError, match="not a time zone"):
        parse_zone(typed)


def test_the_regions_zones_are_suggested_first():
    assert {"Europe/Paris", "Asia/Seoul"} < set(zones_like("")[:25])
