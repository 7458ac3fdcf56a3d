import zlib

from hypothesis import given, settings
from hypothesis import strategies as st

from models.league.patch import Patch
from models.records.game import Game
from models.records.record import decode, encode
from models.records.riot_match import read_match
from models.records.riot_timeline import read_timeline
from models.records.table_rows import State, StateRecord
from tests.support import games
from tests.support.games import contents_of, record_of
from tests.support.simulator.generator import make_game

VARIATIONS = [games.with_info, games.remake, games.arena, games.empty_abort, games.next_season]


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.sampled_from(VARIATIONS))
def test_a_game_comes_back_as_it_was_stored(seed, vary):
    game = record_of(vary(make_game(seed)))
    assert contents_of(decode(Game, encode(game))) == contents_of(game)


@given(st.lists(st.none() | st.floats(allow_nan=False)), st.booleans())
def test_states_come_back_as_they_were_stored(leads, blue_win):
    record = StateRecord("KR_1", Patch(16, 4), blue_win, (State(10.0, tuple(leads)),))
    assert decode(StateRecord, encode(record)) == record


def test_a_record_is_at_most_6_kb():
    assert max(len(encode(record_of(make_game(seed)))) for seed in range(30)) <= 6 * 1024


def test_a_record_holds_no_names_or_ids():
    game = record_of(make_game(1, players=[("private-puuid", "private-name", "private-tag")]))
    assert b"private" not in zlib.decompress(encode(game))


def test_the_halves_of_a_game_join_in_either_order():
    made_up = make_game(1)
    match, timeline = read_match(made_up.match_bytes)[0], read_timeline(made_up.timeline_bytes)
    whole = match.completed_by(timeline)
    assert timeline.completed_by(match) == whole
    assert (whole.players, whole.timeline) == (match.players, timeline.timeline)
    assert match.detail < timeline.detail < whole.detail
