import pytest
from hypothesis import given

from models.draft.advice.evaluation import evaluate
from models.draft.draft import Draft
from models.draft.model.counts import DraftCounts
from models.draft.model.keys import LENGTHS
from models.league.sides import ROLES, SLOTS, Side
from tests.support.planted_drafts import COMPLETE, NEWER, POOLS, quickly, scouted_drafts


@quickly
@given(scouted_drafts)
def test_the_outputs_agree_with_each_other(advisor, weights, draft):
    answer = evaluate(advisor, draft)

    mix = DraftCounts.of(weights).length_shares @ [answer.by_length[length] for length in LENGTHS]
    assert answer.blue == pytest.approx(mix)
    assert answer.low < answer.blue < answer.high
    for role in ROLES:
        gap = answer.gold15_each[f"blue_{role}"] - answer.gold15_each[f"red_{role}"]
        assert answer.gold15[role] == pytest.approx(gap)
    assert list(answer.impact) == [SLOTS[slot] for slot in range(10) if draft.slots[slot]]
    for name, impact in answer.impact.items():
        slot = SLOTS.index(name)
        side, without = Side.of_slot(slot), evaluate(advisor, draft.with_slot(slot, None))
        expected = side.chance(answer.blue) - side.chance(without.blue)
        assert impact == pytest.approx(expected, abs=1e-6)


def test_a_champion_newer_than_the_data_counts_as_average(advisor):
    answer = evaluate(advisor, COMPLETE.with_slot(2, NEWER))

    assert answer.newer == (NEWER,)
    assert answer.impact["blue_middle"] == pytest.approx(0, abs=1e-6)
    assert advisor.role_shares(NEWER) == (0.2,) * 5


def test_an_empty_draft_is_too_close_to_call_and_a_lopsided_one_is_not(advisor, world):
    best, worst = world.strength.argmax(axis=1), world.strength.argmin(axis=1)
    lopsided = Draft(tuple(POOLS[role][team[role]] for team in (best, worst) for role in range(5)))

    assert evaluate(advisor, Draft()).too_close
    assert not evaluate(advisor, lopsided).too_close
