import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from models.records.game import Game
from models.records.record import decode, encode
from models.records.riot_match import read_match
from tests.support.damage import with_positions
from tests.support.games import aram
from tests.support.simulator.generator import make_game

WHOLE = make_game(1)
IN_ORDER = [0, 1, 2, 3, 4] * 2
POSITIONS = ["TOP", "JUNGLE", "MIDDLE", "BOTTOM", "UTILITY", "", "Invalid", None]


def roles_in(made_up):
    return [player.role for player in read_match(made_up.match_bytes)[0].players]


@pytest.mark.parametrize(
    "positions",
    [
        {0: ""},
        {7: "Invalid"},
        {4: None},
        {0: "MIDDLE"},
        {3: "JUNGLE"},
        {0: "", 2: "", 8: "UTILITY"},
        dict.fromkeys(range(10), ""),
    ],
)
def test_empty_invalid_and_shared_roles_are_inferred(positions):
    assert roles_in(with_positions(WHOLE, positions)) == IN_ORDER


def test_smite_and_farm_outweigh_the_order_of_the_list():
    made_up = with_positions(WHOLE, dict.fromkeys([0, 1, 4], ""))
    top, jungle, _, _, support = made_up.match["info"]["participants"][:5]
    top["participantId"], jungle["participantId"], support["participantId"] = 5, 1, 2
    assert roles_in(made_up) == IN_ORDER


@settings(max_examples=30, deadline=None)
@given(st.lists(st.sampled_from(POSITIONS), min_size=5, max_size=5))
def test_a_side_gets_every_role_and_keeps_the_undisputed_ones(positions):
    roles = roles_in(with_positions(WHOLE, dict(enumerate(positions))))[:5]
    assert sorted(roles) == [0, 1, 2, 3, 4]
    for role, position in enumerate(POSITIONS[:5]):
        if positions.count(position) == 1:
            assert roles[positions.index(position)] == role


def test_a_game_that_was_stored_without_a_role_gets_it():
    game = read_match(WHOLE.match_bytes)[0]
    stored = replace(game, players=(replace(game.players[0], role=None), *game.players[1:]))
    assert decode(Game, encode(stored)) == game


def test_a_mode_without_lanes_gets_no_roles():
    assert roles_in(aram(WHOLE)) == [None] * 10
