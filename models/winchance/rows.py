"""The rows that the win-chance model learns from and is graded on."""

from collections.abc import Iterator
from enum import IntEnum

import numpy as np

from models.league.sides import Side
from models.learning.sample import FOLDS, Sample, game_key
from models.learning.weights import Array, Weights
from models.records.eligibility import may_learn_from
from models.records.game import WHOLE_TIMELINE, Game
from models.records.record import Corpus, Record
from models.records.table_rows import LEADS, StateRecord
from models.records.timeline import Kind, Timeline
from models.winchance.draft_edge import edge_by_length
from models.winchance.replay import STEP_MS, sequences, states_at
from models.winchance.state import COLUMN, STATE

# Past this many timelines, each further one gives a few of its rows. It bounds time and memory.
_WHOLE_GAMES = 2_500
_THINNING = 13  # odd, so that thinned rows fall on and between the minute marks alike
_MOST_ROWS = 500_000  # the newest: those of about 45,000 timelines
_LATE_MS = 20 * 60_000
_INTERPOLATED = [COLUMN["gold"], COLUMN["levels"]]


class RowKind(IntEnum):
    MARK = 0
    BETWEEN = 1
    AFTER_LATE_FIGHT = 2
    TABLE = 3


# By RowKind. One game has one result, so all its rows together count for about three.
_IMPORTANCE = np.array([0.04, 0.02, 0.05, 0.7], np.float32)


def gather(corpus: Corpus, draft_weights: Weights | None) -> Sample:
    return Sample.newest_of(_games(corpus, draft_weights), _MOST_ROWS)


def _games(corpus: Corpus, draft_weights: Weights | None) -> Iterator[Sample]:
    replayed: set[str] = set()
    whole_one_in = 1 + corpus.count(Game, WHOLE_TIMELINE) // _WHOLE_GAMES
    wholes = 0
    for game in corpus.read(Game):
        if (timeline := game.whole_timeline) and may_learn_from(game, "winchance"):
            replayed.add(game.match_id)
            spread = game_key(game.match_id) // FOLDS
            whole = wholes < _WHOLE_GAMES and spread % whole_one_in == 0
            wholes += whole
            rows = slice(None) if whole else slice(spread % _THINNING, None, _THINNING)
            columns = _replayed(game, timeline, rows, edge_by_length(draft_weights, game))
            yield _rows(game, game.winner is Side.BLUE, columns, whole=whole)
    for record in corpus.read(StateRecord):
        if record.match_id not in replayed:
            yield _rows(record, record.blue_win, _tabled(record), whole=False)


def _rows(record: Record, blue_won: bool, columns: dict[str, Array], *, whole: bool) -> Sample:
    """Make a game's rows. `whole` says that they are all of its timeline's, not a thinned few."""
    columns = {name: column.astype(np.float32) for name, column in columns.items()}
    return Sample.of_game(record, blue_won, whole=np.full(len(columns["kind"]), whole), **columns)


def _replayed(game: Game, timeline: Timeline, rows: slice, draft: Array) -> dict[str, Array]:
    # The last frame is left out: a game that is over is too easy to call.
    grid = (timeline.frame_ms[:-1, None] + np.arange(0, 60_000, STEP_MS)).ravel()
    ms = grid[grid < timeline.end_ms]
    kind = np.where(np.arange(len(ms)) % (60_000 // STEP_MS), RowKind.BETWEEN, RowKind.MARK)[rows]
    ms = ms[rows]
    if rows.step is None:
        fights = _late_fight_ends(timeline)
        ms = np.r_[ms, fights].astype(int)
        kind = np.r_[kind, [RowKind.AFTER_LATE_FIGHT] * len(fights)].astype(int)
    states = states_at(timeline, game.patch, np.concatenate([ms, timeline.frame_ms]), draft)
    at_frames = states[len(ms) :, _INTERPOLATED].T
    return {
        "minute": ms / 60_000,
        "kind": kind,
        "importance": _IMPORTANCE[kind] * (rows.step or 1),
        "state": states[: len(ms)],
        # For the reference recipe only, which looks ahead to the next frame.
        "interpolated": np.array([np.interp(ms, timeline.frame_ms, y) for y in at_frames]).T,
    }


def _late_fight_ends(timeline: Timeline) -> list[int]:
    return [
        events[-1].ms
        for events in sequences(timeline.takedowns)
        if events[-1].ms > _LATE_MS and sum(event.kind == Kind.KILL for event in events) >= 3
    ]


def _tabled(record: StateRecord) -> dict[str, Array]:
    states = np.full((len(record.states), len(STATE)), np.nan, np.float32)
    states[:, : len(LEADS)] = np.array([state.leads for state in record.states], float)
    minutes = np.array([state.minute for state in record.states])
    kind = np.full(len(states), RowKind.TABLE)
    return {
        "minute": minutes,
        "kind": kind,
        # A table with a row a minute knows little more than one with a row every five.
        "importance": _IMPORTANCE[kind] * np.minimum(np.diff(minutes, prepend=-5) / 5, 1),
        "state": states,
        "interpolated": states[:, _INTERPOLATED],
    }


def reference_states(sample: Sample) -> Array:
    """Give the states as the reference recipe sees them."""
    states = sample["state"].copy()
    states[:, _INTERPOLATED] = sample["interpolated"]
    return np.nan_to_num(states)
