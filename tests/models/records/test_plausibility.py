import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.files.records import records_at
from models.league.champions import shipped_champions
from models.league.patch import Patch
from models.records.game import Ending, Game, Player
from models.records.plausibility import Flaw, PlausibleCorpus, flaw_of, timeline_flaw
from models.records.record import Record
from models.records.table_rows import LEADS, DraftRecord, State, StateRecord
from models.records.timeline import Kind, Stat, Timeline
from tests.support.corpus import ListCorpus
from tests.support.games import next_season, record_of
from tests.support.simulator.generator import make_game
from tests.support.tft import tft_match

GAME = record_of(make_game(1))
DRAFT = DraftRecord("EUW1_1", Patch(16, 4), tuple(range(1, 11)), True)
LOBBY = tft_match(1)


def with_player(**fields):
    return replace(GAME, players=(replace(GAME.players[0], **fields), *GAME.players[1:]))


def with_frames(where, value):
    frames = GAME.timeline.frames.copy()
    frames[where] = value
    return replace(GAME, timeline=Timeline(GAME.timeline.frame_ms, frames, GAME.timeline.events))


def with_events(kind, field, value):
    events = GAME.timeline.events.copy()
    events[field][events["kind"] == kind] = value
    return replace(GAME, timeline=Timeline(GAME.timeline.frame_ms, GAME.timeline.frames, events))


def with_gold_lead(gold):
    return StateRecord("T_1", Patch(16, 4), True, (State(10, (gold, *[None] * (len(LEADS) - 1))),))


def with_fortune_by_15():
    """Each minute's income is possible, and so is the match's total."""
    gold = np.minimum(2500 * np.arange(len(GAME.timeline.frames)), 35_000)
    rich = with_frames((slice(None), 0, Stat.GOLD), gold)
    return replace(rich, players=with_player(gold=35_000).players)


def any_flaw(record):
    return flaw_of(record) or (timeline_flaw(record) if isinstance(record, Game) else None)


RED_GOLD_FROM_10 = slice(10, None), slice(5, None), Stat.GOLD


@pytest.mark.parametrize(
    ("record", "flaw"),
    [
        (record_of(next_season(make_game(1))), None),
        (with_player(items=(-1, 0)), Flaw.ITEMS),
        (with_player(champion=70_000), Flaw.CHAMPIONS),
        (with_player(gold=0), Flaw.STATS),
        (replace(GAME, duration_s=0), Flaw.LENGTH),
        (
            replace(with_events(Kind.INHIBITOR, "side", 1 - GAME.winner), ending=Ending.NEXUS),
            Flaw.RESULT,
        ),
        (with_frames(RED_GOLD_FROM_10, 0), Flaw.FALLING_TOTALS),
        (with_frames(RED_GOLD_FROM_10, GAME.timeline.frames[9, 5:, Stat.GOLD]), Flaw.INCOME),
        (with_frames((-1, 0, Stat.XP), 10**7), Flaw.INCOME),
        (with_player(gold=2 * GAME.players[0].gold), Flaw.OTHER_TIMELINE),
        (with_events(Kind.KILL, "bounty", 10**6), Flaw.EVENTS),
        (with_events(Kind.LEVEL_UP, "target", 900), Flaw.EVENTS),
        (with_fortune_by_15(), Flaw.GOLD_AT_15),
        (DRAFT, None),
        (replace(DRAFT, duration_s=31), Flaw.LENGTH),
        (replace(DRAFT, gold15=(60_000,) * 10), Flaw.GOLD_AT_15),
        (with_gold_lead(9000), None),
        (with_gold_lead(80_000), Flaw.LEADS),
        (LOBBY, None),
        (replace(LOBBY, set_number=900), Flaw.BOARD),
        (replace(LOBBY, boards=(replace(LOBBY.boards[0], level=99),)), Flaw.BOARD),
    ],
)
def test_each_flaw_is_named(record, flaw):
    assert any_flaw(record) == flaw


@given(
    st.sampled_from(["kills", "gold", "creeps", "damage", "self_healing", "control_seconds"]),
    st.integers(10**7, 2**31 - 1),
    st.sampled_from([1, -1]),
)
def test_no_absurd_stat_is_learned_from(stat, size, sign):
    assert stat in Player.__struct_fields__
    assert flaw_of(with_player(**{stat: sign * size})) == Flaw.STATS


def test_a_flawed_timeline_costs_a_game_only_its_timeline_and_counts_once():
    corpus = PlausibleCorpus(ListCorpus([with_frames(RED_GOLD_FROM_10, 0)]), GAME.patch)
    for _ in range(2):
        assert list(corpus.read(Game)) == [replace(GAME, timeline=None)]
    assert corpus.left_out == {Flaw.FALLING_TOTALS: 1}


def test_no_real_game_is_left_out(real_data):
    names = "games/rift-2026.tar.xz", "tables/snapshots.csv.gz", "tft/set16-17.jsonl.xz"
    read = records_at([real_data / name for name in names], shipped_champions())
    assert {any_flaw(record) for record in read if isinstance(record, Record)} == {None}
