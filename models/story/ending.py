"""How a game ended."""

from collections.abc import Sequence
from typing import NamedTuple

from models.league.modes import Mode
from models.league.sides import TEAM_SIZE, Side, slots_of
from models.records.game import Ending, Game
from models.records.timeline import LANES, TOWER_TIERS, Event, Kind, Stat, Timeline
from models.story.feats import Feats
from models.story.places import BASES, place_at, place_of, scenes_of
from models.winchance import rules
from models.winchance.replay import Deaths

_NEXUS_TIER = TOWER_TIERS.index("nexus")
_NEXUS_TOWERS = 2
_LAST_FIGHT_MS = 75_000
_RACE_MS = 45_000
_MOST_IN_A_BACKDOOR = 2
_BUFFS = ((Kind.ELDER, rules.ELDER_BUFF_MS), (Kind.BARON, rules.BARON_BUFF_MS))


class Finish(NamedTuple):
    kind: str  # unknown, surrender, base_race, backdoor, ace, fight or push
    lane: str | None = None  # that the winner came in by
    buff: Kind | None = None  # the Elder or Baron that they had
    place: str = "unknown"  # of the last fight
    raiders: tuple[int, ...] = ()  # their slots in the loser's base at the end


def finish_of(game: Game, timeline: Timeline, winner: Side) -> Finish:
    if game.ending is Ending.SURRENDER:
        return Finish("surrender")
    events, end_ms = timeline.takedowns, timeline.end_ms
    if game.cut_off or any(gap.end_ms > end_ms - _LAST_FIGHT_MS for gap in game.gaps):
        return Finish("unknown")
    own = [event for event in events if event.side == winner]
    if sum(e.kind == Kind.TOWER and e.tier == _NEXUS_TIER for e in own) < _NEXUS_TOWERS:
        # With no match to say so, a Nexus that was never open means a surrender.
        return Finish("unknown" if game.players or game.gaps else "surrender")

    mode, loser, dead = game.played_in, winner.other, _dead_at_the_end(game, timeline)
    raiders, racers = (_in_enemy_base(timeline, side, dead, mode) for side in (winner, loser))
    losers_took = [e for e in events if e.side == loser and e.kind != Kind.KILL]
    raced = BASES[winner] in (place_of(e, mode) for e in losers_took if e.ms > end_ms - _RACE_MS)
    kills = [e for e in events if e.kind == Kind.KILL and e.ms > end_ms - _LAST_FIGHT_MS]
    won = sum(kill.side == winner for kill in kills)
    siege = sum(place_of(kill, mode) == BASES[loser] for kill in kills) > 1
    quiet = len(dead & {*slots_of(loser)}) <= 2 and won <= 2 and not siege
    if racers and raced:
        kind = "base_race"
    elif 0 < len(raiders) <= _MOST_IN_A_BACKDOOR and quiet:
        kind = "backdoor"
    elif won > 1 and 2 * won > len(kills):
        aces = (e for e in timeline.announcements() if e.kind == Kind.ACE and e.side == winner)
        kind = "ace" if won >= TEAM_SIZE and any(e.ms >= kills[0].ms for e in aces) else "fight"
    else:
        kind = "push"

    lanes = [LANES[e.target] for e in own if e.kind == Kind.INHIBITOR]
    buffs = (k for k, lasts in _BUFFS for e in own if e.kind == k and e.ms > end_ms - lasts)
    scene = max(scenes_of(kills, mode), key=lambda scene: len(scene.kills), default=None)
    place = scene.place if scene else "unknown"
    return Finish(kind, lanes[-1] if lanes else None, next(buffs, None), place, raiders)


def gains_since(
    takedowns: Sequence[Event], feats: Feats, winner: Side, since_ms: int
) -> tuple[int, int, list[Event]]:
    """Gives the winner's kills and deaths after a time, and their Barons, Atakhan and soul."""
    later = [event for event in takedowns if event.ms > since_ms]
    kills = [event.side for event in later if event.kind == Kind.KILL]
    big = [e for e in later if e.kind in (Kind.BARON, Kind.ATAKHAN) or e in feats.souls]
    return kills.count(winner), kills.count(winner.other), [e for e in big if e.side == winner]


def _dead_at_the_end(game: Game, timeline: Timeline) -> set[int]:
    deaths = Deaths(timeline.events, rules.rules_of(game))
    return set(deaths.victim[deaths.back > timeline.end_ms].tolist())


def _in_enemy_base(timeline: Timeline, side: Side, dead: set[int], mode: Mode) -> tuple[int, ...]:
    positions = timeline.frames[-1, :, Stat.X :].tolist()
    living = (slot for slot in slots_of(side) if slot not in dead)
    base = BASES[side.other]
    return tuple(s for s in living if place_at(positions[s], timeline.end_ms, mode) == base)
