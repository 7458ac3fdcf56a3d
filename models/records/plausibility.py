"""Whether a record could be of a real game. Models learn from no other, and are judged on no other.

Each bound is about twice the most that real games show, which leaves room for a new season's rules.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto
from operator import attrgetter
from typing import Final, cast

import numpy as np
from msgspec.structs import replace

from models.league.patch import Patch
from models.league.sides import TEAM_SIZE
from models.records.eligibility import why_no_curve
from models.records.game import Ending, Game
from models.records.record import Corpus, R, Record
from models.records.table_rows import LEADS, AramRecord, DraftRecord, StateRecord
from models.records.tft import TftBoard, TftMatch
from models.records.timeline import Kind, Stat, Timeline


class Flaw(StrEnum):
    """The values are stored, so they never change."""

    PATCH = auto()
    LENGTH = auto()
    CHAMPIONS = auto()
    ITEMS = auto()
    STATS = auto()
    RESULT = auto()
    FALLING_TOTALS = auto()
    INCOME = auto()
    EVENTS = auto()
    OTHER_TIMELINE = auto()
    GOLD_AT_15 = auto()
    LEADS = auto()
    BOARD = auto()


_SHORTEST_S, _LONGEST_S = 120, 150 * 60
_MOST_CHAMPION_ID = 9999
_MOST_ITEMS, _MOST_LEVEL = 6, 30
_LEAST_GOLD_A_MINUTE = 50  # a player who is away still earns 122
_STATS_A_MINUTE: Final = {
    "kills": 4,
    "deaths": 3,
    "assists": 5,
    "gold": 2500,
    "creeps": 30,
    "wards_placed": 10,
    "wards_killed": 5,
    "damage": 10_000,
    "physical_damage": 10_000,
    "magic_damage": 10_000,
    "building_damage": 5000,
    "damage_taken": 12_000,
    "damage_mitigated": 20_000,
    "ally_healing": 6000,
    "control_seconds": 30,
    "self_healing": 10_000,  # last, as it alone can be a little below zero
}
_stats_of = attrgetter(*_STATS_A_MINUTE)
_MOST_STATS = np.array([*_STATS_A_MINUTE.values()])
_LEAST_STATS = np.r_[np.zeros(len(_MOST_STATS) - 1), -100]
_LEAST_STATS[list(_STATS_A_MINUTE).index("gold")] = _LEAST_GOLD_A_MINUTE

_MOST_IN_A_FRAME = np.array([7000, 8000, 100, 50_000])  # a player's, by Stat
_FRAMES_BEFORE_INCOME = 3
_MOST_IDLE_FRAMES = np.array([0, 2])  # in which a whole side gains no gold, or no experience
_MOST_BOUNTY = 3000
_MOST_KILLS_A_MINUTE = 30
_MOST_TAKEN: Final = {
    Kind.TOWER: 50,
    Kind.INHIBITOR: 25,
    Kind.DRAKE: 15,
    Kind.ELDER: 10,
    Kind.BARON: 12,
    Kind.HERALD: 6,
    Kind.GRUB: 18,
    Kind.ATAKHAN: 4,
}
_LEAST_GOLD_AT_15, _MOST_GOLD_AT_15 = 1000, 25_000
# Reading a table bounds the other leads. These are looser there, so that /odds answers.
_LEADS_A_MINUTE: Final = {"gold": 2000, "xp": 2000, "levels": 2.5, "kills": 4, "cs": 35}
_MOST_LEADS = [_LEADS_A_MINUTE.get(lead, 7000 if lead == "damage" else 3) for lead in LEADS]
_MOST_TFT_SET = 60


@dataclass
class Screening:
    """What was found among the records that concern a model."""

    records: int = 0
    timelines: int = 0
    flawed_timelines: int = 0
    flaws: Counter[Flaw] = field(default_factory=Counter)  # of timelines too

    def __add__(self, other: "Screening") -> "Screening":
        return Screening(
            self.records + other.records,
            self.timelines + other.timelines,
            self.flawed_timelines + other.flawed_timelines,
            self.flaws + other.flaws,
        )


class PlausibleCorpus:
    """A corpus less its flawed records. A game whose timeline alone is flawed loses only that.

    A fit takes its newest game's patch for today's, so none may be later than `newest_patch`.
    It tallies either the `pro` drafts or all else, as no model learns from both.
    """

    def __init__(self, corpus: Corpus, newest_patch: Patch, *, pro: bool = False) -> None:
        self._corpus = corpus
        self._newest_patch = newest_patch
        self._pro = pro
        self._tallies: dict[str, Screening] = {}

    @property
    def tally(self) -> Screening:
        return sum(self._tallies.values(), Screening())

    @property
    def left_out(self) -> dict[Flaw, int]:
        """How many of the records read had each flaw, commonest first."""
        return dict(self.tally.flaws.most_common())

    def count(self, record_type: type[Record], least_detail: int = 0) -> int:
        return self._corpus.count(record_type, least_detail)

    def read(self, record_type: type[R]) -> Iterator[R]:
        ours, others = Screening(), Screening()
        self._tallies[record_type.kind] = ours
        for record in self._corpus.read(record_type):
            is_pro = isinstance(record, DraftRecord) and bool(record.league)
            tally = ours if is_pro == self._pro else others
            tally.records += 1
            if flaw := Flaw.PATCH if record.patch > self._newest_patch else flaw_of(record):
                tally.flaws[flaw] += 1
                continue
            if isinstance(record, Game) and record.timeline:
                tally.timelines += 1
                if flaw := timeline_flaw(record):
                    tally.flaws[flaw] += 1
                    tally.flawed_timelines += 1
                    record = cast(R, replace(record, timeline=None))
            yield record


def flaw_of(record: Record) -> Flaw | None:
    """Find what spoils the whole record. A game that no model learns from is not examined."""
    match record:
        case DraftRecord():
            return _draft_flaw(record)
        case Game():
            return None if why_no_curve(record) else _match_flaw(record)
        case StateRecord():
            return _states_flaw(record)
        case AramRecord():
            return _aram_flaw(record)
        case TftMatch():
            sound = 0 < record.set_number <= _MOST_TFT_SET and all(map(_is_board, record.boards))
            return None if sound else Flaw.BOARD
    return None


def timeline_flaw(game: Game) -> Flaw | None:
    timeline = game.whole_timeline
    if timeline is None or why_no_curve(game):
        return None
    totals = timeline.frames[..., : Stat.X]
    gained = np.diff(totals, axis=0, prepend=0)
    if gained.min() < 0:
        return Flaw.FALLING_TOTALS
    by_side = gained[_FRAMES_BEFORE_INCOME:-1, :, : Stat.CREEPS].reshape(-1, 2, TEAM_SIZE, 2)
    idle_frames = (by_side.sum(axis=2) == 0).sum(axis=0)
    if (gained > _MOST_IN_A_FRAME).any() or (idle_frames > _MOST_IDLE_FRAMES).any():
        return Flaw.INCOME
    if any(abs(totals[-1, p.slot, Stat.GOLD] - p.gold) > p.gold / 4 for p in game.players):
        return Flaw.OTHER_TIMELINE
    if totals[:16, :, Stat.GOLD].max() > _MOST_GOLD_AT_15:
        return Flaw.GOLD_AT_15
    return None if _are_events_possible(timeline) else Flaw.EVENTS


def _are_events_possible(timeline: Timeline) -> bool:
    events = timeline.events
    kinds, gold = events["kind"], np.r_[events["bounty"], events["shutdown"]]
    taken = np.bincount(kinds, minlength=len(Kind))
    kills_by_minute = np.bincount(events["ms"][kinds == Kind.KILL] // 60_000)
    levels = events["target"][kinds == Kind.LEVEL_UP]
    return bool(
        all(taken[kind] <= most for kind, most in _MOST_TAKEN.items())
        and kills_by_minute.max(initial=0) <= _MOST_KILLS_A_MINUTE
        and ((gold >= 0) & (gold <= _MOST_BOUNTY)).all()
        and ((levels > 0) & (levels <= _MOST_LEVEL)).all()
    )


def _match_flaw(game: Game) -> Flaw | None:
    if not _SHORTEST_S <= game.duration_s <= _LONGEST_S:
        return Flaw.LENGTH
    if not game.players:
        return None
    if not all(0 < player.champion <= _MOST_CHAMPION_ID for player in game.players):
        return Flaw.CHAMPIONS
    if any(len(p.items) > _MOST_ITEMS or min(p.items, default=0) < 0 for p in game.players):
        return Flaw.ITEMS
    rates = np.array([_stats_of(player) for player in game.players]) * (60 / game.duration_s)
    if ((rates < _LEAST_STATS) | (rates > _MOST_STATS)).any():
        return Flaw.STATS
    return Flaw.RESULT if _loser_took_the_nexus(game) else None


def _loser_took_the_nexus(game: Game) -> bool:
    """Nobody reaches a Nexus without an inhibitor."""
    if game.ending is not Ending.NEXUS or (timeline := game.whole_timeline) is None:
        return False
    takers = timeline.events["side"][timeline.events["kind"] == Kind.INHIBITOR]
    return len(takers) > 0 and game.winner not in takers


def _draft_flaw(draft: DraftRecord) -> Flaw | None:
    if draft.duration_s and not _SHORTEST_S <= draft.duration_s <= _LONGEST_S:
        return Flaw.LENGTH
    if min(draft.champions) < 0 or max(draft.champions) > _MOST_CHAMPION_ID:
        return Flaw.CHAMPIONS
    if any(gold and not _LEAST_GOLD_AT_15 <= gold <= _MOST_GOLD_AT_15 for gold in draft.gold15):
        return Flaw.GOLD_AT_15
    return None


def _states_flaw(record: StateRecord) -> Flaw | None:
    for minute, leads in ((max(state.minute, 3), state.leads) for state in record.states):
        pairs = zip(leads, _MOST_LEADS, strict=False)
        if not all(abs(lead or 0) <= most * minute for lead, most in pairs):
            return Flaw.LEADS
    return None


def _aram_flaw(record: AramRecord) -> Flaw | None:
    for minute, gold, kills, _ in record.minutes:
        needed = max(abs(gold) / _LEADS_A_MINUTE["gold"], abs(kills) / _LEADS_A_MINUTE["kills"])
        if needed > max(minute, 5):
            return Flaw.LEADS
    return None


def _is_board(board: TftBoard) -> bool:
    return (
        board.level <= 15
        and len(board.units) <= 30
        and len(board.traits) <= 50
        and all(u.stars <= 6 and u.rarity <= 20 and len(u.items) <= 6 for u in board.units)
        and all(t.units <= 30 and t.tier <= 25 and t.style <= 10 for t in board.traits)
    )
