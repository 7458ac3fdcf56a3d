"""The state of a game at any moment, from nothing later than that moment."""

from collections.abc import Iterable

import numpy as np

from models.draft.model.keys import LENGTH_EDGES_S, LENGTHS
from models.league.patch import Patch
from models.league.sides import PLAYERS, TEAM_SIZE
from models.learning.weights import Array
from models.records.timeline import LAST_TAKEDOWN, NOBODY, TOWER_TIERS, Event, Kind, Stat, Timeline
from models.winchance import rules
from models.winchance.rules import Rules, rules_for
from models.winchance.state import STATE

STEP_MS = 15_000  # between a curve's regular points
NO_EDGE = np.zeros(len(LENGTHS))  # for a game whose champions count for nothing

_SEQUENCE_GAP_MS = 15_000
_COUNTED = {
    "kills": Kind.KILL,
    "towers": Kind.TOWER,
    "dragons": Kind.DRAKE,
    "grubs": Kind.GRUB,
    "herald": Kind.HERALD,
    "atakhan": Kind.ATAKHAN,
    "levels": Kind.LEVEL_UP,
}
_BUFFS = {"baron": (Kind.BARON, rules.BARON_BUFF_MS), "elder": (Kind.ELDER, rules.ELDER_BUFF_MS)}
_SIDE_SIGNS = np.array([1.0, -1.0])
_NEXUS_TIER = TOWER_TIERS.index("nexus")
_MOMENTUM_MEMORY_MS = 270_000
# For each of LENGTHS: its share of games, the minute it ends, and how long it takes to fade out.
_SHARES = np.array([0.25, 0.30, 0.27, 0.18])
_OVER_BY = np.array([*LENGTH_EDGES_S, np.inf]) / 60
_FADE_MINUTES = np.array([8, 5, 5, 5])


def states_at(timeline: Timeline, patch: Patch, ms: Array, draft: Array = NO_EDGE) -> Array:
    """Replays a game on the Rift, under the rules of its patch."""
    return states_under(rules_for(patch), timeline, ms, draft)


def states_under(game_rules: Rules, timeline: Timeline, ms: Array, draft: Array = NO_EDGE) -> Array:
    """Replay a game as (len(ms), STATE). An event at exactly one of the times is included.

    `draft` is from `edge_by_length`. Only a gap in the frames looks ahead, to its far end: else all
    that was earned in it would land at once, on whichever play came then.
    """
    state = (
        _counts(timeline.events, ms)
        | _economy(timeline.bridged(), game_rules, ms)
        | _bases(timeline.events, game_rules, ms)
        | _champions(timeline.events, game_rules, ms)
        | {"draft": _edge_at(draft, ms / 60_000)}
    )
    return np.array([state[name] for name in STATE], np.float32).T


def _counts(events: Array, ms: Array) -> dict[str, Array]:
    counted = events["kind"][:, None] == np.array(list(_COUNTED.values()))
    leads = _lead_by(ms, events, counted)
    drakes = events[events["kind"] == Kind.DRAKE]
    by_side = (drakes["ms"] <= ms[:, None]) @ np.eye(2)[drakes["side"]]
    soul = (by_side >= rules.DRAKES_FOR_SOUL) @ _SIDE_SIGNS
    return dict(zip(_COUNTED, leads.T, strict=True)) | {"soul": soul}


def _economy(timeline: Timeline, game_rules: Rules, ms: Array) -> dict[str, Array]:
    """Add what events have paid to the last frame's totals, never looking to the next frame."""
    # A frame on the very millisecond of a takedown waits one, so that it cannot undo the gain.
    shared = (
        timeline.frame_ms[:, None]
        == timeline.events["ms"][timeline.events["kind"] <= LAST_TAKEDOWN]
    )
    delay = shared.any(axis=1) & (timeline.frame_ms > 0)
    frame = np.searchsorted(timeline.frame_ms + delay, ms, "right") - 1
    leads = _SIDE_SIGNS.repeat(TEAM_SIZE) @ timeline.frames
    times = np.concatenate([ms, timeline.frame_ms])
    paid = _lead_by(times, timeline.events, _rewards(timeline.events, game_rules))
    gold, xp = (leads[frame, : Stat.XP + 1] + paid[: len(ms)] - paid[len(ms) :][frame]).T
    memory = np.exp(timeline.frame_ms / _MOMENTUM_MEMORY_MS)
    recent_gold = (memory * leads[:, Stat.GOLD]).cumsum() / memory.cumsum()
    return {
        "gold": gold,
        "xp": xp,
        "momentum": gold - recent_gold[frame],
        "cs": leads[frame, Stat.CREEPS],
        "damage": leads[frame, Stat.DAMAGE],
    }


def _rewards(events: Array, game_rules: Rules) -> Array:
    """Give the gold and experience that each event paid its side, as (events, 2)."""
    kind = events["kind"]
    gold, xp = game_rules.rewards[kind].T
    kill = kind == Kind.KILL
    paid_kill = kill & (events["actor"] != NOBODY)
    kill_gold = events["bounty"] * np.where(events["helpers"], game_rules.assisted_bounty, 1)
    gold = gold + np.where(kill, paid_kill * (kill_gold + events["shutdown"]), events["bounty"])
    gold += (kind == Kind.TOWER) * np.take(game_rules.tower_gold, events["tier"])
    return np.column_stack([gold, xp + paid_kill * rules.kill_xp(events["ms"])])


def _bases(events: Array, game_rules: Rules, ms: Array) -> dict[str, Array]:
    inhibitors = events[events["kind"] == Kind.INHIBITOR]
    turrets = events[(events["kind"] == Kind.TOWER) & (events["tier"] == _NEXUS_TIER)]
    inhibitor_ms = _time_left(ms, inhibitors, game_rules.inhibitor_return_ms)
    turret_ms = _time_left(ms, turrets, game_rules.nexus_turret_return_ms)
    return {
        "inhibitors": np.sign(inhibitor_ms).sum(axis=1),
        "inhibitor_minutes": inhibitor_ms.sum(axis=1) / 60_000,
        "nexus_turrets": np.sign(turret_ms).sum(axis=1),
    }


def _champions(events: Array, game_rules: Rules, ms: Array) -> dict[str, Array]:
    deaths = Deaths(events, game_rules)
    waiting, signs = deaths.waiting_ms(ms), _SIDE_SIGNS[deaths.killer_side]
    state = {"dead": (waiting > 0) @ signs, "respawn": waiting @ signs / 1000}
    for name, (kind, lasting_ms) in _BUFFS.items():
        kills = events[events["kind"] == kind]
        state[name] = np.sign(_time_left(ms, kills, lasting_ms)).sum(axis=1)
        state[f"{name}_holders"] = sum(
            (
                _SIDE_SIGNS[side] * deaths.holders(side, given_ms, lasting_ms, ms)
                for side, given_ms in zip(kills["side"], kills["ms"], strict=True)
            ),
            np.zeros(len(ms)),
        )
    return state


def _edge_at(by_length: Array, minutes: Array) -> Array:
    """Mix the lengths still possible, so that the side that scales gains as time passes."""
    possible = _SHARES * np.clip((_OVER_BY - minutes[:, None]) / _FADE_MINUTES, 0, 1)
    return possible @ by_length / possible.sum(axis=1)


def _lead_by(ms: Array, events: Array, amounts: Array) -> Array:
    """Give blue's running total less red's at each time, for (events, k) amounts."""
    totals = np.zeros((len(events) + 1, amounts.shape[1]))
    np.cumsum(amounts * _SIDE_SIGNS[events["side"], None], axis=0, out=totals[1:])
    return totals[np.searchsorted(events["ms"], ms, "right")]


def _time_left(ms: Array, events: Array, lasting_ms: int) -> Array:
    """Give how long each has yet to last, as (times, events), negative where it is red's."""
    age = ms[:, None] - events["ms"]
    return np.maximum(lasting_ms - age, 0) * (age >= 0) * _SIDE_SIGNS[events["side"]]


def sequences(takedowns: Iterable[Event]) -> list[list[Event]]:
    """Groups takedowns that follow closely on one another."""
    found: list[list[Event]] = []
    for event in takedowns:
        if found and event.ms - found[-1][-1].ms < _SEQUENCE_GAP_MS:
            found[-1].append(event)
        else:
            found.append([event])
    return found


class Deaths:
    """Who is dead, and who holds a buff. Riot sends no event for a respawn or an expiry."""

    def __init__(self, events: Array, game_rules: Rules) -> None:
        kills, level_ups = (events[events["kind"] == kind] for kind in (Kind.KILL, Kind.LEVEL_UP))
        self.victim, self.died, self.killer_side = kills["target"], kills["ms"], kills["side"]
        theirs = level_ups["actor"] == self.victim[:, None]
        levels = 1 + (theirs & (level_ups["ms"] <= self.died[:, None])).sum(axis=1)
        self.back = self.died + game_rules.death_ms(levels, self.died)

    def waiting_ms(self, ms: Array) -> Array:
        """Give how much of each death is still to be sat out, as (times, deaths)."""
        return np.maximum(self.back - ms[:, None], 0) * (self.died <= ms[:, None])

    def holders(self, side: int, given_ms: int, lasting_ms: int, ms: Array) -> Array:
        """Count who holds a buff at each time. It goes to the living, and is lost on death."""
        until = np.full(PLAYERS, given_ms + lasting_ms)
        later = self.back > given_ms
        np.minimum.at(until, self.victim[later], self.died[later])
        return (ms[:, None] < until.reshape(2, TEAM_SIZE)[side]).sum(axis=1) * (ms >= given_ms)
