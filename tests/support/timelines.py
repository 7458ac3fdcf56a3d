"""Timelines built event by event, and the shipped win-chance weights to run on them."""

from functools import cache

import numpy as np

from models.league.patch import Patch
from models.learning.model import Model
from models.records.timeline import EVENT, Event, Timeline
from models.story.models import StoryModels
from tests.support.games import record_of
from tests.support.simulator.generator import make_game

WEIGHTS = Model.shipped("winchance").weights
MODELS = StoryModels(WEIGHTS, Model.shipped("draft").weights, Model.shipped("boxscore").weights)
PATCH = Patch(16, 12)
QUIET = Timeline(np.array([0, 3_600_000]), np.zeros((2, 10, 6), int), np.empty(0, EVENT))


@cache
def timeline_of(seed):
    return record_of(make_game(seed)).timeline


def event(ms, kind, side=0, target=0, **fields):
    blank = dict.fromkeys(Event._fields, 0)
    return Event(**blank | {"ms": ms, "kind": kind, "side": side, "target": target} | fields)


def with_events(timeline, *events):
    joined = np.concatenate([timeline.events, np.array(list(events), EVENT)])
    return Timeline(timeline.frame_ms, timeline.frames, joined[joined["ms"].argsort(kind="stable")])
