import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.text.reasons import explain
from models.draft.model.rows import solo_drafts
from models.records.eligibility import why_not_shown
from models.records.riot_timeline import read_timeline
from models.winchance.rows import gather
from tests.support.corpus import ListCorpus
from tests.support.damage import without_frames
from tests.support.games import record_of
from tests.support.simulator.generator import make_game

MADE_UP = make_game(1)
WHOLE = record_of(MADE_UP)
FRAME_MS = WHOLE.timeline.frame_ms.tolist()
DAMAGED = [record_of(without_frames(MADE_UP, *span)) for span in [(5, 9), (18,), (0, 4)]]


@settings(max_examples=20, deadline=None)
@given(st.integers(1, 12), st.integers(1, 6))
def test_missing_frames_are_found_and_bridged(first, count):
    game = record_of(without_frames(MADE_UP, first, first + count))
    assert game.gaps == [(FRAME_MS[first - 1], FRAME_MS[first + count])]
    bridged = game.timeline.bridged()
    assert (bridged.gaps, len(bridged.frames)) == ([], len(FRAME_MS))
    assert (
        bridged.frames[np.isin(bridged.frame_ms, game.timeline.frame_ms)] == game.timeline.frames
    ).all()


def test_a_cut_off_end_is_found_from_the_matchs_length():
    assert WHOLE.gaps == []
    assert record_of(without_frames(MADE_UP, 18)).gaps == [(FRAME_MS[17], 1000 * WHOLE.duration_s)]


def test_a_timeline_without_its_opening_still_starts_level_and_on_time():
    game = read_timeline(without_frames(MADE_UP, 0, 4).timeline_bytes)
    assert game.gaps == [(0, FRAME_MS[4])]
    assert (game.timeline.frames[0, :, 0] == 500).all()
    assert (game.started_at, why_not_shown(game)) == (WHOLE.started_at, None)


def test_a_cut_off_timeline_alone_is_not_called_an_abort():
    assert "cut off" in explain(
        why_not_shown(read_timeline(without_frames(MADE_UP, 18).timeline_bytes))
    )


@pytest.mark.parametrize("damaged", DAMAGED)
def test_a_whole_timeline_takes_the_place_of_a_damaged_one(damaged):
    assert WHOLE.detail > damaged.detail
    assert damaged.completed_by(WHOLE).timeline is WHOLE.timeline
    assert WHOLE.completed_by(damaged).timeline is WHOLE.timeline


@pytest.mark.parametrize("damaged", DAMAGED)
def test_no_model_learns_from_a_damaged_timeline(damaged):
    sound = record_of(make_game(2))
    assert gather(ListCorpus([sound, damaged]), None).games == 1
    [(draft, _)] = solo_drafts(ListCorpus([damaged]))
    assert (draft.gold15, draft.duration_s) == ((), WHOLE.duration_s)
