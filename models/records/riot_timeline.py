"""Riot's timeline document, read into a game."""

from itertools import chain
from typing import Annotated

import msgspec
import numpy as np
from numpy.typing import NDArray

from models.league.modes import ARAM_STARTING_GOLD
from models.league.patch import UNKNOWN_PATCH, patch_at
from models.league.sides import PLAYERS, SIDE_OF_TEAM, TEAM_SIZE, Side
from models.records.game import Ending, Game
from models.records.riot_document import (
    Count,
    EpochMs,
    Metadata,
    RiotStruct,
    UnreadableDocumentError,
    read_document,
)
from models.records.timeline import (
    EVENT,
    EVENT_POSITION_STEP,
    FRAME_STEPS,
    NOBODY,
    Kind,
    Stat,
    Timeline,
)

LONGEST_GAME_MINUTES = 240
MOST_EVENTS = 5_000

_STARTING_GOLD = 500
_ARAM_RED_FOUNTAIN_X = range(11_000, 12_500)
_FIRST_FRAME_BY_MS = 30_000
_REMAKE_BEFORE_MS = 5 * 60_000
_PLAYER_KEYS = [str(slot + 1) for slot in range(PLAYERS)]
# Three events in four are of these kinds.
_UNUSED_EVENTS = {"ITEM_PURCHASED", "ITEM_DESTROYED", "SKILL_LEVEL_UP", "WARD_PLACED", "WARD_KILL"}
_LANES = {"TOP_LANE": 0, "MID_LANE": 1, "BOT_LANE": 2}
_TIERS = {"OUTER_TURRET": 0, "INNER_TURRET": 1, "BASE_TURRET": 2, "NEXUS_TURRET": 3}
_BUILDINGS = {"TOWER_BUILDING": Kind.TOWER, "INHIBITOR_BUILDING": Kind.INHIBITOR}
_MONSTERS = {
    "DRAGON": Kind.DRAKE,
    "BARON_NASHOR": Kind.BARON,
    "RIFTHERALD": Kind.HERALD,
    "HORDE": Kind.GRUB,
    "ATAKHAN": Kind.ATAKHAN,
}
_ELEMENTS = {
    f"{name}_DRAGON": index + 1
    for index, name in enumerate(("FIRE", "EARTH", "WATER", "AIR", "HEXTECH", "CHEMTECH"))
}

_Clock = Annotated[int, msgspec.Meta(ge=0, le=LONGEST_GAME_MINUTES * 60_000)]
_Amount = Annotated[int, msgspec.Meta(ge=-(10**8), le=10**8)]


class _Position(RiotStruct):
    x: _Amount = 0
    y: _Amount = 0


class _Damage(RiotStruct):
    total_damage_done_to_champions: _Amount = 0


class _PlayerFrame(RiotStruct):
    total_gold: _Amount
    xp: _Amount = 0
    minions_killed: _Amount = 0
    jungle_minions_killed: _Amount = 0
    damage_stats: _Damage | None = None
    position: _Position | None = None


class _Event(RiotStruct):
    type: str = ""
    timestamp: _Clock = 0
    real_timestamp: EpochMs = 0
    participant_id: Count = 0
    level: Count = 0
    killer_id: Count = 0
    victim_id: Count = 0
    kill_type: str | None = None
    multi_kill_length: int = 0
    assisting_participant_ids: tuple[int, ...] | None = None
    bounty: _Amount = 0
    shutdown_bounty: _Amount = 0
    team_id: int = 0
    killer_team_id: int = 0
    winning_team: int = 0
    building_type: str | None = None
    tower_type: str | None = None
    lane_type: str | None = None
    monster_type: str | None = None
    monster_sub_type: str | None = None
    position: _Position | None = None


class _Frame(RiotStruct):
    timestamp: _Clock
    events: tuple[_Event, ...] = ()
    participant_frames: dict[str, _PlayerFrame] | None = None


class _Participant(RiotStruct):
    puuid: str | None = None


class _Info(RiotStruct):
    frames: Annotated[list[_Frame], msgspec.Meta(max_length=LONGEST_GAME_MINUTES + 2)]
    participants: tuple[_Participant, ...] | None = None


class _Timeline(RiotStruct):
    metadata: Metadata
    info: _Info


def read_timeline(data: bytes) -> Game:
    """All that a timeline alone can tell. `Game.completed_by` adds the match."""
    document = read_document(data, _Timeline, "unreadable_timeline")
    frames = sorted(document.info.frames, key=lambda frame: frame.timestamp)
    if frames and frames[0].timestamp > _FIRST_FRAME_BY_MS:
        frames.insert(0, _Frame(0))  # the opening is missing, and later totals must not pass for it
    events = [event for frame in frames for event in frame.events]
    end_ms = frames[-1].timestamp if frames else 0
    last = next((event for event in reversed(events) if event.type == "GAME_END"), None)
    winner = SIDE_OF_TEAM.get(last.winning_team) if last else None
    starts = (event.real_timestamp - event.timestamp for event in events if event.real_timestamp)
    started_at = max(next(starts, 0), 0) // 1000
    opening = (frames[0].participant_frames if frames else None) or {}
    has_bots = any(each.puuid == "BOT" for each in document.info.participants or ())
    ending = Ending.REMAKE if end_ms < _REMAKE_BEFORE_MS else Ending.NEXUS
    if winner is None:
        ending = Ending.ABORT if last else Ending.UNKNOWN
    return Game(
        match_id=document.metadata.match_id,
        patch=patch_at(started_at) if started_at > 1.3e9 else UNKNOWN_PATCH,
        started_at=started_at,
        duration_s=end_ms // 1000,
        winner=winner,
        ending=ending,
        mode="" if has_bots else _mode(list(opening.values())),
        timeline=_timeline(frames, events) if len(frames) > 1 else None,
    ).mended()


def _mode(opening: list[_PlayerFrame]) -> str:
    """Names the mode by how everyone starts. Others share ARAM's gold, but not its map."""
    gold = [player.total_gold for player in opening]
    if gold in ([], [_STARTING_GOLD] * PLAYERS):
        return "CLASSIC"
    furthest = max((player.position or _Position()).x for player in opening)
    is_aram = gold == [ARAM_STARTING_GOLD] * PLAYERS and furthest in _ARAM_RED_FOUNTAIN_X
    return "ARAM" if is_aram else ""


def _timeline(frames: list[_Frame], raw_events: list[_Event]) -> Timeline:
    end_ms = frames[-1].timestamp
    wanted = [raw for raw in raw_events if raw.type not in _UNUSED_EVENTS]
    rows = [row for raw in wanted if raw.timestamp <= end_ms and (row := _event(raw))]
    if len(rows) > MOST_EVENTS:
        raise UnreadableDocumentError("too_many_events", limit=MOST_EVENTS)
    events = np.fromiter(chain.from_iterable(rows), "<i4").view(EVENT)
    events = events[events["ms"].argsort(kind="stable")]
    # Rounded now, so that a game tells the same story fresh as it does from the store.
    for axis in ("x", "y"):
        events[axis] -= events[axis] % EVENT_POSITION_STEP
    # A frame with no players in it would pass old totals off as new, so it is left out.
    frames = [frames[0], *(frame for frame in frames[1:-1] if frame.participant_frames), frames[-1]]
    frame_ms = np.array([0, *(frame.timestamp for frame in frames[1:])], dtype=np.int32)
    return Timeline(frame_ms, _totals(frames), events)


def _totals(frames: list[_Frame]) -> NDArray[np.int32]:
    latest = dict.fromkeys(_PLAYER_KEYS, _PlayerFrame(_STARTING_GOLD))
    numbers: list[int] = []
    for frame in frames:
        latest.update(frame.participant_frames or {})
        for key in _PLAYER_KEYS:
            player = latest[key]
            position = player.position or _Position()
            numbers += (
                player.total_gold,
                player.xp,
                player.minions_killed + player.jungle_minions_killed,
                (player.damage_stats or _Damage()).total_damage_done_to_champions,
                position.x,
                position.y,
            )
    totals = np.array(numbers, dtype=np.int32).reshape(len(frames), PLAYERS, len(Stat))
    totals -= totals % FRAME_STEPS
    return totals


def _taker_of_building(raw: _Event) -> Side | None:
    # teamId is the owner. `with_true_takers` checks it against the killers of the whole game.
    if raw.team_id in SIDE_OF_TEAM:
        return SIDE_OF_TEAM[raw.team_id].other
    return Side.of_slot(raw.killer_id - 1) if 1 <= raw.killer_id <= PLAYERS else None


def _event(raw: _Event) -> tuple[int, ...] | None:
    """Gives an `Event`'s fields, or None for what no model or story uses."""
    side: Side | None
    target = tier = 0
    match raw.type:
        case "LEVEL_UP" if 1 <= raw.participant_id <= PLAYERS:
            slot = raw.participant_id - 1
            side = Side.of_slot(slot)
            return raw.timestamp, Kind.LEVEL_UP, side, slot, raw.level, 0, 0, 0, 0, 0, 0
        case "CHAMPION_KILL" if 1 <= raw.victim_id <= PLAYERS:
            # From the victim, because a death to a tower or a monster has no killer.
            kind, target = Kind.KILL, raw.victim_id - 1
            side = Side.of_slot(target).other
        case "CHAMPION_SPECIAL_KILL" if 1 <= raw.killer_id <= PLAYERS:
            if raw.kill_type != "KILL_ACE" and raw.multi_kill_length < TEAM_SIZE:
                return None
            kind = Kind.ACE if raw.kill_type == "KILL_ACE" else Kind.PENTAKILL
            side = Side.of_slot(raw.killer_id - 1)
        case "BUILDING_KILL" | "TURRET_PLATE_DESTROYED":
            kind = _BUILDINGS.get(raw.building_type or "", Kind.OTHER_BUILDING)
            kind = kind if raw.type == "BUILDING_KILL" else Kind.PLATE
            side = _taker_of_building(raw)
            target, tier = _LANES.get(raw.lane_type or "", 1), _TIERS.get(raw.tower_type or "", 0)
        case "ELITE_MONSTER_KILL":
            kind = _MONSTERS.get(raw.monster_type or "", Kind.OTHER_MONSTER)
            kind = Kind.ELDER if raw.monster_sub_type == "ELDER_DRAGON" else kind
            target = _ELEMENTS.get(raw.monster_sub_type or "", 0)
            side = SIDE_OF_TEAM.get(raw.killer_team_id)  # team 300 is a despawn
        case _:
            return None
    if side is None:
        return None
    actor = raw.killer_id - 1 if 1 <= raw.killer_id <= PLAYERS else NOBODY
    assists = set(raw.assisting_participant_ids or ())
    helpers = sum(1 << (helper - 1) for helper in assists if 1 <= helper <= PLAYERS)
    bounties = max(raw.bounty, 0), max(raw.shutdown_bounty, 0)
    where = raw.position or _Position()
    return raw.timestamp, kind, side, actor, target, tier, helpers, *bounties, where.x, where.y
