import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from models.learning.model import Model
from models.records.tft import TftBoard, Trait, Unit
from models.tft.part_map import PartMap
from models.tft.parts import Synergy, finished_items, size_of
from models.tft.predictor import TftPredictor, top_four_chances
from tests.support.tft import tft_match

PREDICTOR = TftPredictor(Model.shipped("tft").weights)
MATCH = tft_match(3)

names, small = st.text(max_size=5), st.integers(0, 999)
units = st.builds(Unit, names, small, small, st.lists(names, max_size=5).map(tuple))
traits = st.builds(Trait, names, small, small, small)
boards = st.builds(
    TftBoard, small, small, *(st.lists(each, max_size=4).map(tuple) for each in (units, traits))
)


def chances_in(match):
    return PREDICTOR.chances([match])[0]


def with_first_board(board, match=MATCH):
    return replace(match, boards=(board, *match.boards[1:]))


@given(st.lists(st.floats(-500, 500), min_size=8, max_size=8), st.booleans())
def test_chances_sum_to_four_and_follow_strength(strengths, known):
    chances = top_four_chances(np.array(strengths), known)
    assert chances.sum() == pytest.approx(4)
    assert ((chances > 0) & (chances < 1)).all()
    assert (np.diff(chances[np.argsort(strengths)]) > -1e-9).all()


@given(boards.filter(lambda board: board.units))
def test_any_board_with_units_gets_a_chance(board):
    assert sum(chances_in(with_first_board(board))) == pytest.approx(4)


@given(st.sets(st.integers(0, 7), min_size=1, max_size=7))
def test_only_an_empty_board_gets_no_chance(empty):
    lobby = [replace(b, units=()) if n in empty else b for n, b in enumerate(MATCH.boards)]
    chances = chances_in(replace(MATCH, boards=tuple(lobby)))
    assert {slot for slot, chance in enumerate(chances) if chance is None} == empty
    assert all(0 < chance < 1 for chance in chances if chance is not None)
    backwards = chances_in(replace(MATCH, boards=tuple(lobby[::-1])))
    assert backwards[::-1] == pytest.approx(chances)


def test_empty_boards_count_as_usual_ones_and_not_as_weak_ones():
    alike = [MATCH.boards[0]] * 4 + [replace(MATCH.boards[0], units=(), traits=())] * 4
    chances = chances_in(replace(MATCH, boards=tuple(alike)))
    assert chances[:4] == pytest.approx([0.5] * 4, abs=0.03)


@given(st.permutations(range(8)))
def test_neither_the_order_nor_the_placements_matter(order):
    shuffled = [replace(MATCH.boards[slot], placement=n) for n, slot in enumerate(order, 1)]
    expected = np.array(chances_in(MATCH))[order]
    assert chances_in(replace(MATCH, boards=tuple(shuffled))) == pytest.approx(expected)


@pytest.mark.parametrize("set_number", [15, 18])
@pytest.mark.parametrize(("aspect", "change"), [("items", {"items": ()}), ("units", {"stars": 1})])
def test_a_poorer_board_has_a_lower_chance_for_that_reason(set_number, aspect, change):
    match = tft_match(3, set_number=set_number)
    board = match.boards[0]
    poorer = replace(board, units=tuple(replace(unit, **change) for unit in board.units))

    assert chances_in(with_first_board(poorer, match))[0] < chances_in(match)[0]
    edges = PREDICTOR.edges(set_number, poorer, [board])
    assert min(edges, key=edges.get) == aspect


def test_summons_components_and_rolled_items_are_not_counted():
    mech = Unit("TFT15_Galio", 9, 3, ("TFT15_RoboRanger_Core",))
    thief = Unit(
        "TFT15_Vi", 1, 2, ("TFT_Item_ThiefsGloves", "TFT_Item_RedBuff", "TFT_Item_BlueBuff")
    )
    early = Unit("TFT15_Lux", 1, 2, ("TFT_Item_BFSword", "TFT_Item_BlueBuff"))
    assert [finished_items(unit) for unit in (mech, thief, early)] == [0, 1, 1]
    assert size_of(TftBoard(1, 8, (mech, thief, early), ())) == 2


def test_an_inactive_trait_is_a_part_for_the_baselines_but_changes_no_chance():
    inactive, board = Trait("TFT15_Unheard", 1, 0, 0), MATCH.boards[0]
    wider = replace(board, traits=(*board.traits, inactive))
    assert Synergy(inactive) in PartMap(lambda part: part).of_board(wider)
    assert Synergy(inactive).features(MATCH.set_number) == []
    assert chances_in(with_first_board(wider, MATCH)) == chances_in(MATCH)


def test_a_match_gets_the_very_same_chances_alone_as_among_others():
    unseen = with_first_board(replace(MATCH.boards[0], units=()), MATCH)
    matches = [
        MATCH,
        unseen,
        replace(MATCH, set_number=99),
        replace(MATCH, boards=MATCH.boards[::-1]),
    ]
    assert PREDICTOR.chances(matches * 20) == list(map(chances_in, matches)) * 20
    assert PREDICTOR.chances([]) == []
