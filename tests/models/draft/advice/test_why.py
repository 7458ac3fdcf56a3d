from dataclasses import replace

import numpy as np
import pytest

from models.draft.advice.analysis import analyse
from models.draft.advice.why import key_lane
from models.draft.draft import Draft
from models.league.roles import BOTTOM, SUPPORT
from models.league.sides import Side
from tests.support.advice import number, shipped, typed


def test_planted_pairs_show_in_their_own_part_with_their_games(weights, world):
    model, pools = replace(shipped("draft"), weights=weights), world.pools.tolist()
    ours, theirs = np.unravel_index(world.matchup[0].argmax(), (6, 6))
    carry, support = np.unravel_index(world.synergy.argmax(), (6, 6))
    picks = {0: pools[0][ours], 5: pools[0][theirs], 8: pools[3][carry], 9: pools[4][support]}
    why = analyse(model, Draft(tuple(map(picks.get, range(10))))).why

    [lane], [duo] = why.lanes, why.duos
    assert lane.edge > 0.02 > -0.02 > duo.edge
    assert lane.games == pytest.approx(2 * 30_000 / 30, rel=0.1)
    assert duo.games == pytest.approx(2 * 30_000 / 36, rel=0.1)


def test_scouting_and_bans_do_not_count_as_the_side():
    model, likely = shipped("draft"), {9: {number("Taric"): 0.75}}
    side = analyse(model, typed("jinx", bans="nami").expecting(likely)).why.side
    assert side == pytest.approx(analyse(model, Draft()).evaluation.blue - 0.5)


def test_a_famous_duo_registers():
    [duo] = analyse(shipped("draft"), typed("xayah, rakan")).why.duos
    assert duo.edge > 0.005
    assert duo.games > 1000


def test_weights_without_pair_counts_serve_without_the_games():
    model, draft = shipped("draft"), typed("xayah, rakan", "jinx")
    tables = {name: table for name, table in model.weights.tables.items() if name != "pairs"}
    why = analyse(replace(model, weights=replace(model.weights, tables=tables)), draft).why
    assert [pair.games for pair in (*why.lanes, *why.duos)] == [None, None]
    assert why.parts == analyse(model, draft).why.parts


def test_the_key_lane_is_the_one_ahead_or_else_the_one_in_need():
    draft = typed("draven, pyke", "vayne bot, yuumi")
    evaluation = analyse(shipped("draft"), draft).evaluation
    blue, red = (key_lane(draft.slots, evaluation, side) for side in Side)
    assert blue.roles == red.roles == (BOTTOM, SUPPORT)
    assert blue.lead == -red.lead > 0
