import pytest
from msgspec.structs import replace

from models.draft.advice.bans import suggest_bans
from models.draft.advice.evaluation import evaluate
from models.draft.advice.picks import suggest
from models.draft.draft import Draft
from models.league.sides import Side
from tests.support.planted_drafts import COMPLETE, POOLS


def test_a_ban_gains_what_denying_it_gains_and_scouting_sharpens_it(advisor):
    draft = COMPLETE.with_slot(7, None)
    best, *_ = suggest_bans(advisor, draft, Side.BLUE)
    gain = (
        evaluate(advisor, replace(draft, bans=(best.champion,))).blue
        - evaluate(advisor, draft).blue
    )
    assert (best.gain, best.role) == (pytest.approx(gain, abs=1e-6), 2)

    scouted, *_ = suggest_bans(advisor, draft.expecting({7: {best.champion: 0.8}}), Side.BLUE)
    assert scouted.champion == best.champion
    assert scouted.gain > 2 * best.gain
    assert suggest_bans(advisor, draft, Side.RED) == []


def test_a_one_trick_is_the_first_ban_and_the_risk_but_gains_no_win_chance(advisor, world):
    main = POOLS[2][world.strength[2].argmin()]
    scouted = Draft().expecting({7: {main: 0.75}})
    first, *_ = suggest_bans(advisor, scouted, Side.BLUE)
    assert (first.champion, first.favourite) == (main, True)
    assert evaluate(advisor, scouted).blue > evaluate(advisor, Draft()).blue
    for suggestion in suggest(advisor, scouted, 2):
        assert suggestion.counter == (None if suggestion.champion == main else main)
