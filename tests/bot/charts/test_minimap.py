from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.charts.minimap import arrange
from bot.charts.terrain import SIZE, Terrain
from models.records.timeline import Kind
from tests.support.pictures import event

PLACES = st.integers(1, 16_000)
EVENTS = st.builds(event, st.sampled_from([Kind.KILL, Kind.TOWER, Kind.BARON]), PLACES, PLACES)


@given(st.lists(EVENTS, max_size=24), st.sampled_from(Terrain))
def test_every_event_is_on_the_map_and_none_covers_another(events, terrain):
    marks = arrange(events, terrain)
    assert sorted(mark.event for mark in marks) == sorted(events)
    assert all(m.size / 2 <= at <= SIZE - m.size / 2 for m in marks for at in (m.x, m.y))
    for a, b in combinations(marks, 2):
        assert max(abs(a.x - b.x), abs(a.y - b.y)) >= (a.size + b.size) / 2


def test_more_deaths_than_fit_are_left_out_and_not_piled_up():
    marks = arrange([event()] * 200, Terrain.RIFT)
    assert 40 < len(marks) == len({(mark.x, mark.y) for mark in marks}) < 200


def test_a_monster_keeps_its_place_and_faces_make_room():
    pit = {"x": 5_000, "y": 10_470}
    baron, *faces = arrange([event(**pit)] * 3 + [event(Kind.BARON, **pit)], Terrain.RIFT)
    assert (baron.x, baron.y) == pytest.approx((82, 72), abs=1)
    assert all(abs(face.x - baron.x) + abs(face.y - baron.y) < 90 for face in faces)


def test_grubs_share_a_token_and_what_has_no_place_or_symbol_is_left_out():
    events = [*[event(Kind.GRUB)] * 3, event(x=0, y=0), event(Kind.OTHER_MONSTER)]
    assert [mark.event.kind for mark in arrange(events, Terrain.RIFT)] == [Kind.GRUB]
