from itertools import pairwise

import numpy as np
import pytest

from models.league.sides import Side
from models.records.timeline import Kind, Stat, Timeline
from models.story.plays import credit_by_slot, curve_of
from models.winchance.estimator import Estimator
from tests.support.timelines import PATCH, QUIET, WEIGHTS, event, timeline_of, with_events

ESTIMATOR = Estimator(WEIGHTS, PATCH)
FIGHT = [event(1_500_000 + 4000 * n, Kind.KILL, target=5 + n, bounty=300) for n in range(4)]


def paying_blue(gold):
    """A level game until the minute of FIGHT, whose frame shows what blue earned in it."""
    frames = np.zeros((4, 10, len(Stat)), int)
    frames[2:, 0, : Stat.XP + 1] = gold
    return Timeline(np.array([0, 1_499_000, 1_560_000, 3_600_000]), frames, QUIET.events)


def plays_of(*events, timeline=QUIET):
    return curve_of(with_events(timeline, *events), ESTIMATOR).plays


@pytest.mark.parametrize("seed", range(8))
def test_plays_hold_every_takedown_once_and_sit_on_the_curve(seed):
    timeline = timeline_of(seed)
    curve = curve_of(timeline, ESTIMATOR)
    takedowns = timeline.takedowns
    for play in curve.plays:
        assert list(play.events) == [e for e in takedowns if play.start_ms < e.ms <= play.end_ms]
        ends = ESTIMATOR.curve(timeline, np.array([play.start_ms, play.end_ms]))
        assert [play.before, play.after] == pytest.approx(ends)
    assert sum(len(play.events) for play in curve.plays) == len(takedowns)
    assert all(a.end_ms <= b.start_ms for a, b in pairwise(curve.plays))
    assert {*timeline.frame_ms, *(e.ms for e in takedowns)} <= set(curve.ms)
    assert np.diff(curve.ms).max() <= 15_000


@pytest.mark.parametrize("seed", range(8))
def test_credit_is_never_negative_and_never_more_than_the_swings(seed):
    curve = curve_of(timeline_of(seed), ESTIMATOR)
    credit = credit_by_slot(curve)
    assert min(credit.values()) >= 0
    for side in Side:
        earned = sum(gained for slot, gained in credit.items() if Side.of_slot(slot) is side)
        assert 0 < earned <= sum(p.size for p in curve.plays if p.gainer is side) + 1e-9


def test_a_fight_and_the_objectives_it_buys_are_one_play():
    spoils = event(1_545_000, Kind.BARON), event(1_590_000, Kind.TOWER)
    (play,) = plays_of(*FIGHT, *spoils, timeline=paying_blue(5000))
    assert (play.start_ms, play.end_ms) == (1_499_999, 1_650_000)


def test_a_new_fight_or_the_other_sides_objective_starts_a_new_play():
    rematch = [event(1_545_000 + n, Kind.KILL, side=1, target=n) for n in range(2)]
    for later in ([*rematch, event(1_546_000, Kind.BARON)], [event(1_545_000, Kind.BARON, side=1)]):
        first, second = plays_of(*FIGHT, *later)
        assert first.end_ms == second.start_ms == 1_544_999


def test_the_end_of_the_game_is_not_a_swing():
    curve = curve_of(timeline_of(0), ESTIMATOR)
    assert 0 < curve.blue[-1] < 1
    assert plays_of() == []


def test_a_siege_and_its_defence_are_two_plays():
    defence = [
        event(1_520_000 + 2000 * n, Kind.KILL, side=1, target=n, bounty=300) for n in range(5)
    ]
    siege, held = plays_of(*FIGHT, *defence)
    assert (siege.gainer, siege.score, held.gainer, held.score) == (
        Side.BLUE,
        (4, 0),
        Side.RED,
        (5, 0),
    )


def test_two_fights_that_one_side_wins_back_to_back_are_one_play():
    again = [event(1_540_000 + n, Kind.KILL, target=9, bounty=300) for n in range(2)]
    assert [play.score for play in plays_of(*FIGHT, *again, timeline=paying_blue(4000))] == [(6, 0)]
