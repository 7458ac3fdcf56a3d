import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.draft.advice.advisor import advisor_of
from models.draft.advice.analysis import analyse
from models.draft.advice.evaluation import evaluate
from models.draft.advice.merits import Merit
from models.draft.advice.picks import suggest, weigh
from models.draft.draft import Draft
from models.league.sides import Side, opposite
from tests.support.advice import number, shipped, typed
from tests.support.planted_drafts import NEWER, POOLS, drafts, quickly, scouted_drafts

ABOUT_A_PICK = {Merit.LANE, Merit.DUO, Merit.TEAMMATE, Merit.OPPONENT}


@quickly
@given(scouted_drafts, st.integers(0, 9))
def test_a_suggestion_has_the_chance_of_the_draft_it_makes(advisor, draft, slot):
    side, draft = Side.of_slot(slot), draft.with_slot(slot, None)
    suggestions = suggest(advisor, draft, slot, off_role=True)

    assert {s.champion for s in suggestions} == set(np.ravel(POOLS)) - draft.taken
    assert suggestions == sorted(suggestions, key=lambda s: -s.chance)
    for suggestion in suggestions[::5]:
        made = evaluate(advisor, draft.with_slot(slot, suggestion.champion))
        assert suggestion.chance == pytest.approx(side.chance(made.blue), abs=1e-5)


def test_suggestions_keep_to_the_role_unless_a_pool_says_otherwise(advisor):
    def listed(**options):
        return {s.champion for s in suggest(advisor, Draft(), 6, **options)}

    assert listed() == set(POOLS[1])
    assert listed(allowed=[POOLS[1][0], POOLS[4][0]]) == {POOLS[1][0], POOLS[4][0]}
    assert listed(allowed=[]) == set()


@pytest.mark.parametrize("slot", [0, 7])
def test_the_counter_is_the_worst_lane_opponent_left(advisor, slot):
    side, pool = Side.of_slot(slot), POOLS[slot % 5]
    draft = Draft(bans=(pool[0],))
    for suggestion in suggest(advisor, draft, slot):
        picked = draft.with_slot(slot, suggestion.champion)
        chances = {
            rival: side.chance(evaluate(advisor, picked.with_slot(opposite(slot), rival)).blue)
            for rival in set(pool) - picked.taken
        }
        assert suggestion.counter == min(chances, key=chances.get)
        assert suggestion.countered_chance == pytest.approx(min(chances.values()), abs=1e-4)


def test_a_planted_matchup_and_a_planted_duo_are_given_as_reasons(advisor, world):
    ours, theirs = np.unravel_index(world.matchup[0].argmax(), (6, 6))
    facing = Draft().with_slot(0, POOLS[0][theirs])
    [top] = suggest(advisor, facing, 5, allowed=[POOLS[0][ours]])
    assert (top.reason, top.reason_champion, top.counter) == (Merit.LANE, POOLS[0][theirs], None)

    carry, support = np.unravel_index((world.synergy - world.strength[4]).argmax(), (6, 6))
    beside = Draft().with_slot(3, POOLS[3][carry])
    [duo] = suggest(advisor, beside, 4, allowed=[POOLS[4][support]])
    assert (duo.reason, duo.reason_champion) == (Merit.DUO, POOLS[3][carry])


@quickly
@given(drafts(), st.integers(0, 9))
def test_a_reason_names_a_pick_on_the_side_that_it_says(advisor, draft, slot):
    side = Side.of_slot(slot)
    for suggestion in suggest(advisor, draft, slot):
        assert (suggestion.reason in ABOUT_A_PICK) == (suggestion.reason_champion is not None)
        if suggestion.reason_champion:
            ours = Side.of_slot(draft.slots.index(suggestion.reason_champion)) is side
            assert ours == (suggestion.reason in (Merit.DUO, Merit.TEAMMATE))


def test_each_candidate_has_the_chance_that_picking_it_would_give():
    model, draft = shipped("draft"), typed("zed", "yone, jinx", bans="lux")
    free = {number("Ahri"): None, number("Ornn"): None, number("Teemo"): 4, NEWER: None}
    offers = weigh(
        advisor_of(model), draft, Side.RED, free | {number("Lux"): None, number("Zed"): None}
    )

    assert {pick.champion for pick in offers} == set(free)
    assert offers == sorted(offers, key=lambda offer: -offer.chance)
    for pick in offers:
        entry = {pick.champion: free[pick.champion]}
        after = draft.placing(Side.RED, entry, advisor_of(model).role_shares)
        assert after.slots[pick.slot] == pick.champion
        assert pick.chance == pytest.approx(1 - analyse(model, after).evaluation.blue, abs=1e-5)
        assert (pick.reason is Merit.NEWER) == (pick.champion == NEWER)


def test_a_full_side_has_no_candidates():
    full = typed("garen, lee sin, ahri, jinx, thresh")
    assert weigh(advisor_of(shipped("draft")), full, Side.BLUE, {number("Zed"): None}) == []
