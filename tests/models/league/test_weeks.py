from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.league.platforms import PLATFORMS, USUAL_ZONES, zone_of
from models.league.weeks import Weekly

ZONES = st.sampled_from([*USUAL_ZONES.values()])
HOUR = 3600


def at(text):
    return datetime.fromisoformat(f"{text}Z").timestamp()


@pytest.mark.parametrize(
    ("hour", "now", "latest"),
    [
        (18, "2027-03-28 15:59", "2027-03-21 17:00"),
        (18, "2027-03-28 16:00", "2027-03-28 16:00"),
        (2, "2027-03-28 01:30", "2027-03-28 01:00"),  # 02:00 does not exist that night
        (2, "2027-10-31 01:30", "2027-10-31 00:00"),  # 02:00 comes twice
    ],
)
def test_it_keeps_to_the_wall_clock_across_daylight_saving(hour, now, latest):
    assert Weekly(6, hour, "Europe/Paris").latest(at(now)).timestamp() == at(latest)


@given(
    st.integers(0, 6),
    st.integers(0, 23),
    ZONES,
    st.integers(0, 9000),
)
def test_every_moment_is_in_exactly_one_week(day, hour, zone, hours):
    when, now = Weekly(day, hour, zone), at("2027-01-01 00:30") + HOUR * hours
    start, end = when.latest(now).timestamp(), when.latest(now, 1).timestamp()
    assert start <= now < end
    assert end - start in (167 * HOUR, 168 * HOUR, 169 * HOUR)
    assert when.latest(end, -1).timestamp() == start


def test_every_region_has_a_zone():
    assert "UTC" not in map(zone_of, PLATFORMS)
    assert zone_of(None) == "UTC"
