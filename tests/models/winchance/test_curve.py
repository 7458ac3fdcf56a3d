import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.league.patch import UNKNOWN_PATCH, Patch
from models.records.timeline import LAST_TAKEDOWN, Kind, Timeline
from models.winchance.estimator import Estimator, head_for
from models.winchance.features import REFERENCE_FEATURES
from models.winchance.replay import states_at
from models.winchance.rules import rules_for
from models.winchance.state import COLUMN
from tests.support.timelines import PATCH, QUIET, WEIGHTS, event, timeline_of, with_events

patches = st.builds(Patch, st.integers(10, 18), st.integers(1, 24))
timelines = st.integers(0, 11).map(timeline_of)
seeded = settings(max_examples=150)


def lead(name, events, ms, patch=PATCH):
    return states_at(with_events(QUIET, *events), patch, np.array(ms))[:, COLUMN[name]].tolist()


@seeded
@given(timelines, timelines, patches, st.floats(0, 1))
def test_nothing_after_a_time_changes_the_curve_at_it(timeline, other, patch, share):
    now = int(share * timeline.end_ms)
    past, future = timeline.frame_ms <= now, other.frame_ms > now
    spliced = Timeline(
        np.r_[timeline.frame_ms[past], other.frame_ms[future]],
        np.concatenate([timeline.frames[past], other.frames[future]]),
        np.r_[
            timeline.events[timeline.events["ms"] <= now], other.events[other.events["ms"] > now]
        ],
    )
    estimator, ms = Estimator(WEIGHTS, patch), np.array([now // 2, now])
    assert estimator.curve(spliced, ms) == pytest.approx(estimator.curve(timeline, ms), abs=1e-9)


@seeded
@given(timelines, patches, st.floats(0, 1), st.data())
def test_no_takedown_lowers_the_chance_of_the_side_that_took_it(timeline, patch, share, data):
    now, side = int(share * timeline.end_ms), data.draw(st.integers(0, 1))
    kind = data.draw(st.integers(0, LAST_TAKEDOWN))
    taken = event(
        now,
        kind,
        side,
        target=data.draw(st.integers(0, 4)) + 5 * (kind == Kind.KILL and side == 0),
        actor=data.draw(st.sampled_from([-1, 5 * side])),
        tier=data.draw(st.integers(0, 3)),
        bounty=data.draw(st.integers(0, 700)),
    )
    estimator, ms = Estimator(WEIGHTS, patch), np.array([now])
    gain = estimator.curve(with_events(timeline, taken), ms) - estimator.curve(timeline, ms)
    assert gain[0] * (1 - 2 * side) >= -1e-9


def test_only_the_bias_is_ever_negative_and_the_reference_features_are_all_there():
    for head in WEIGHTS.heads.values():
        assert all(name.startswith("bias") for name in head.names[head.values < 0])
        assert {f"{f.name}@{m}" for f in REFERENCE_FEATURES for m in (0, 40)} <= set(head.names)


def test_an_unknown_season_takes_the_newest_weights_and_rules():
    newest = WEIGHTS.heads[max(WEIGHTS.heads, key=int)]
    assert head_for(WEIGHTS, 19) is head_for(WEIGHTS, 0) is newest
    assert rules_for(Patch(19, 1)) is rules_for(UNKNOWN_PATCH) is rules_for(Patch(16, 24))


@pytest.mark.parametrize(
    ("level", "minute", "seconds"), [(6, 9.4, 16), (8, 13.3, 25), (14, 20.2, 44), (17, 30.7, 56)]
)
def test_death_timers_match_real_deaths(level, minute, seconds):
    assert rules_for(PATCH).death_ms(np.array(level), np.array(minute * 60_000)) // 1000 == seconds


def test_baron_goes_to_the_living_and_is_lost_on_death():
    events = [
        event(1_495_000, Kind.KILL, side=1, target=0),
        event(1_500_000, Kind.BARON),
        event(1_560_000, Kind.KILL, side=1, target=1),
    ]
    times = [1_499_999, 1_500_000, 1_550_000, 1_560_000, 1_679_999, 1_680_000]
    assert lead("baron_holders", events, times) == [0, 4, 4, 3, 3, 0]
    assert lead("baron", events, times) == [0, 1, 1, 1, 1, 0]


def test_buildings_return_by_the_rules_of_their_season():
    fallen = [event(1_000, Kind.INHIBITOR, side=1), event(1_000, Kind.TOWER, side=1, tier=3)]
    assert lead("inhibitors", fallen, [300_999, 301_000]) == [-1, 0]
    assert lead("nexus_turrets", fallen, [180_999, 181_000]) == [-1, 0]
    assert lead("nexus_turrets", fallen, [181_000], Patch(14, 1)) == [-1]


def test_the_fourth_drake_is_the_soul_and_elder_is_not_a_drake():
    events = [event(1000 * n, Kind.DRAKE) for n in (1, 2, 3, 4)] + [event(5000, Kind.ELDER)]
    assert lead("soul", events, [3000, 4000]) == [0, 1]
    assert lead("dragons", events, [5000]) == [4]


def test_a_kill_pays_at_once_but_an_execution_does_not():
    kill = event(1000, Kind.KILL, target=5, bounty=300, shutdown=200, helpers=0b10)
    assert lead("gold", [kill], [999, 1000]) == [0, 650]
    assert lead("gold", [kill._replace(actor=-1)], [1000]) == [0]


def test_the_curve_starts_from_the_draft_and_turns_to_the_side_that_scales():
    ms = np.array([0, 1_800_000, 2_400_000])
    plain = Estimator(WEIGHTS, PATCH).curve(QUIET, ms)
    early, middle, late = (
        Estimator(WEIGHTS, PATCH, np.array([0.6, 0.2, 0, -0.4])).curve(QUIET, ms) - plain
    )
    assert early > 0 > middle > late


def test_a_frame_on_the_same_millisecond_cannot_undo_a_takedown():
    timeline = timeline_of(0)
    for now in timeline.frame_ms[1:-1].tolist():
        taken = with_events(timeline, event(now, Kind.GRUB))
        before, after = Estimator(WEIGHTS, PATCH).curve(taken, np.array([now - 1, now]))
        assert after >= before - 1e-5
