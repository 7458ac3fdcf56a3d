"""Estimates what the League client's timeline lacks, so that it replays as Riot's would.

The numbers are from real games outside the test fold. `python -m tests.benchmarks scrims` measures
what the estimates cost.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from models.league.modes import ARAM
from models.league.roles import assign_roles
from models.league.sides import PLAYERS, TEAM_SIZE, Side
from models.learning.weights import Array
from models.records.client_game import ClientGame, ClientTimeline
from models.records.game import SMITE, Player
from models.records.timeline import EVENT, NOBODY, Event, Kind, Stat, Timeline
from models.winchance.replay import Deaths
from models.winchance.rules import rules_of

_XP_FOR_LEVEL = dict(enumerate(np.cumsum(range(280, 2100 + 1, 100)).tolist(), start=2))

_BOUNTY, _BOUNTY_A_LEVEL, _BOUNTY_A_DEATH = 305, 9, -26
_FLAT_BOUNTY_LEVELS, _MOST_DEATHS_COUNTED = 6, 5
_ARAM_BOUNTY = 200
_SHUTDOWN_A_KILL, _KILLS_WITHOUT_SHUTDOWN, _LARGEST_SHUTDOWN = 110, 2, 700

# By tier: the plates that a tower loses in the minute of its fall. Earlier ones are in the frames.
_LAST_PLATES, _LAST_PLATES_BEFORE_2026 = (2, 3, 4, 0), (2, 0, 0, 0)
_PLATES_FELL_OFF_MS, _SEASON_2026 = 14 * 60_000, 16

_LANING_FRAMES = slice(2, 11)
_LANE_OFFSET = 4_000  # y - x is more than this in top lane, and less than its negative in bot
_ODDS_OF_SMITE, _ODDS_OF_FEWEST_CREEPS = 10_000, 30


def with_estimates(game: ClientGame, sparse: ClientTimeline) -> ClientGame:
    """Gives the game its timeline, with level-ups, bounties, plates, aces, pentakills and roles."""
    timeline = sparse.timeline
    takedowns = timeline.takedowns
    level_ups = list(_level_ups(timeline, game.players))
    paid = (
        _aram_bounties(takedowns)
        if game.played_in is ARAM
        else _with_bounties(takedowns, level_ups)
    )
    events = [*paid, *level_ups, *_plates(takedowns, game)]
    events += [*_aces(_in_order(events), game), *_pentakills(takedowns, game)]
    return replace(
        game,
        timeline=Timeline(timeline.frame_ms, timeline.frames, _in_order(events)),
        players=_with_roles(game.players, timeline) if game.played_in.has_roles else game.players,
    )


def _in_order(events: Sequence[Event]) -> Array:
    return np.array(sorted(events, key=lambda event: event.ms), dtype=EVENT)


def _level_ups(timeline: Timeline, players: Sequence[Player]) -> Iterator[Event]:
    """Time each level-up, taking experience to be gained evenly between two frames."""
    for player in (player for player in players if 0 <= player.slot < PLAYERS):
        xp = timeline.frames[:, player.slot, Stat.XP]
        for level, needed in _XP_FOR_LEVEL.items():
            if level <= player.level:
                ms = int(np.interp(needed, xp, timeline.frame_ms))
                yield Event(ms, Kind.LEVEL_UP, player.side, player.slot, level, 0, 0, 0, 0, 0, 0)


def _with_bounties(takedowns: Sequence[Event], level_ups: Sequence[Event]) -> Iterator[Event]:
    """Price each victim: more for their level and run of kills, less for a run of deaths."""
    kills, deaths = Counter[int](), Counter[int]()
    for event in takedowns:
        if event.kind != Kind.KILL or event.actor == NOBODY:
            yield event
            continue
        victim = event.target
        level = 1 + sum(up.actor == victim and up.ms <= event.ms for up in level_ups)
        shutdown = _SHUTDOWN_A_KILL * max(kills[victim] - _KILLS_WITHOUT_SHUTDOWN, 0)
        yield event._replace(
            bounty=_BOUNTY
            + _BOUNTY_A_LEVEL * max(level - _FLAT_BOUNTY_LEVELS, 0)
            + _BOUNTY_A_DEATH * min(deaths[victim], _MOST_DEATHS_COUNTED),
            shutdown=min(shutdown, _LARGEST_SHUTDOWN),
        )
        kills[victim] = deaths[event.actor] = 0
        kills[event.actor] += 1
        deaths[victim] += 1


def _aram_bounties(takedowns: Sequence[Event]) -> Iterator[Event]:
    return (e._replace(bounty=_ARAM_BOUNTY) if e.kind == Kind.KILL else e for e in takedowns)


def _plates(takedowns: Sequence[Event], game: ClientGame) -> Iterator[Event]:
    before_2026 = 0 < game.patch.season < _SEASON_2026
    by_tier = _LAST_PLATES_BEFORE_2026 if before_2026 else _LAST_PLATES
    for event in takedowns if game.played_in.has_roles else ():
        if event.kind == Kind.TOWER and not (before_2026 and event.ms > _PLATES_FELL_OFF_MS):
            yield from [event._replace(kind=Kind.PLATE, tier=0)] * by_tier[event.tier]


def _aces(events: Array, game: ClientGame) -> Iterator[Event]:
    """Find each champion's kill that leaves all five enemies dead."""
    deaths = Deaths(events, rules_of(game))
    kills = [Event(*row) for row in events[events["kind"] == Kind.KILL].tolist()]
    for index, kill in enumerate(kills):
        waiting = (deaths.back > kill.ms) & (deaths.killer_side == kill.side)
        dead = set(deaths.victim[: index + 1][waiting[: index + 1]].tolist())
        if len(dead) == TEAM_SIZE and kill.actor != NOBODY:
            yield _announced(Kind.ACE, kill)


def _pentakills(takedowns: Sequence[Event], game: ClientGame) -> Iterator[Event]:
    """Time the pentakills that the game lists: each is the quickest run of five victims."""
    for slot in game.pentakills:
        own = [event for event in takedowns if event.kind == Kind.KILL and event.actor == slot]
        runs = (own[start : start + TEAM_SIZE] for start in range(len(own)))
        whole = [run for run in runs if len({kill.target for kill in run}) == TEAM_SIZE]
        if whole:
            yield _announced(Kind.PENTAKILL, min(whole, key=lambda r: r[-1].ms - r[0].ms)[-1])


def _announced(kind: Kind, kill: Event) -> Event:
    return kill._replace(kind=kind, target=0, helpers=0, bounty=0, shutdown=0)


def _with_roles(players: tuple[Player, ...], timeline: Timeline) -> tuple[Player, ...]:
    """Goes by where each stood while laning: seats in a custom game are in no order."""
    if sorted(player.slot for player in players) != list(range(PLAYERS)):
        return players
    laning = timeline.frames[_LANING_FRAMES]
    if not len(laning):
        return players
    offsets = laning[..., Stat.Y] - laning[..., Stat.X]
    in_lane = offsets > _LANE_OFFSET, abs(offsets) <= _LANE_OFFSET, offsets < -_LANE_OFFSET
    top, mid, bot = ((1 + frames.sum(axis=0)) ** 2 for frames in in_lane)
    creeps, roles = laning[-1, :, Stat.CREEPS], dict[int, int]()
    for side in Side:
        team = [player for player in players if player.side is side]
        fewest = min(creeps[player.slot] for player in team)
        odds = [
            [
                top[p.slot],
                _ODDS_OF_SMITE if SMITE in p.spells else 1,
                mid[p.slot],
                bot[p.slot],
                bot[p.slot] * (_ODDS_OF_FEWEST_CREEPS if creeps[p.slot] == fewest else 1),
            ]
            for p in team
        ]
        inferred = assign_roles(odds, [None] * TEAM_SIZE)
        roles.update(zip((player.slot for player in team), inferred, strict=True))
    return tuple(replace(player, role=roles[player.slot]) for player in players)
