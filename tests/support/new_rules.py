"""Made-up games of a new season, and edits that give them rules which the table lacks."""

from functools import cache

import numpy as np
from msgspec.structs import replace

from models.league.patch import Patch
from models.league.sides import slots_of
from models.records.timeline import Kind, Stat, Timeline
from tests.support.games import record_of
from tests.support.simulator.generator import make_game

NEW = Patch(17, 1)


@cache
def games_of_today():
    games = (record_of(make_game(seed, version=f"{NEW}.1.1")) for seed in range(110))
    return tuple(paying(game, Kind.BARON, -750) for game in games)  # the simulator's pays double


def edited(game, edit):
    """`edit` changes a copy of the frames and the events in place."""
    frames, events = game.timeline.frames.copy(), game.timeline.events.copy()
    edit(frames, events)
    events = events[np.argsort(events["ms"], kind="stable")]
    return replace(game, timeline=Timeline(game.timeline.frame_ms, frames, events))


def early_baron(game):
    """Its first level-up becomes a Baron at 17:10."""

    def edit(frames, events):
        first = np.argmax(events["kind"] == Kind.LEVEL_UP)
        events["kind"][first], events["ms"][first] = Kind.BARON, 1_030_000
        _pay(game, frames, events[[first]], 750)

    return edited(game, edit)


def paying(game, kind, gold):
    """Each event of this kind pays its side so much more."""

    def edit(frames, events):
        _pay(game, frames, events[events["kind"] == kind], gold)

    return edited(game, edit)


def richer(game, times):
    def multiplied(frames, events):
        frames[..., : Stat.X] = frames[..., : Stat.X] * times

    players = tuple(replace(each, gold=int(each.gold * times)) for each in game.players)
    return replace(edited(game, multiplied), players=players)


def _pay(game, frames, events, gold):
    for event in events:
        later = np.flatnonzero(game.timeline.frame_ms >= event["ms"])
        frames[later[:, None], slots_of(event["side"]), Stat.GOLD] += gold // 5
