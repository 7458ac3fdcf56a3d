import dataclasses

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from scipy import special

from models.draft.advice.advisor import Advisor
from models.draft.advice.bans import suggest_bans
from models.draft.advice.evaluation import evaluate
from models.draft.advice.merits import Merit
from models.draft.advice.picks import suggest
from models.draft.draft import Draft
from models.draft.model.counts import DraftCounts
from models.draft.model.keys import LENGTHS
from models.league.ranks import TIERS
from models.league.sides import ROLES, SLOTS, Side, opposite
from tests.support.drafts import DraftWorld

POOLS = DraftWorld(pool_size=6).pools.tolist()
NEWER = 9_999
COMPLETE = Draft(tuple(pool[n] for n in (0, 1) for pool in POOLS))
ABOUT_A_PICK = {Merit.LANE, Merit.DUO, Merit.TEAMMATE, Merit.OPPONENT}
quickly = settings(max_examples=15)


@st.composite
def drafts(draw):
    order = draw(st.permutations([NEWER, *(champion for pool in POOLS for champion in pool)]))
    slots = tuple(champion if draw(st.booleans()) else None for champion in order[:10])
    bans = tuple(order[10 : 10 + draw(st.integers(0, 6))])
    return Draft(slots, bans=bans, tier=draw(st.sampled_from([None, *TIERS])))


scouting = st.sampled_from([{}, {5: {POOLS[0][0]: 1.0}, 7: {POOLS[0][0]: 0.3, NEWER: 0.2}}])
scouted_drafts = st.builds(Draft.expecting, drafts(), scouting)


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


@quickly
@given(st.lists(drafts().map(lambda draft: replace(draft, bans=())), max_size=3))
def test_a_batch_is_judged_like_single_drafts(advisor, some):
    some = [*some, COMPLETE]
    many = advisor.evaluate_many(some)

    for draft, blue, gold in zip(some, many.blue, many.gold15, strict=True):
        single = evaluate(advisor, draft)
        assert blue == pytest.approx(single.blue, abs=1e-6)
        assert gold == pytest.approx(list(single.gold15.values()), abs=0.01)


def test_an_open_slot_is_the_average_of_what_is_still_picked_there(advisor, weights):
    draft = COMPLETE.with_slot(0, None)
    counts = DraftCounts.of(weights)
    usual = zip(counts.champions.tolist()[1:], counts.pick_rates[0, 1:], strict=True)
    rates = {champion: rate for champion, rate in usual if champion not in draft.taken}
    both = [draft, *(draft.with_slot(0, champion) for champion in rates)]
    unfinished, *finished = special.logit(advisor.evaluate_many(both).by_length)

    average = np.average(finished, axis=0, weights=list(rates.values()))
    assert unfinished == pytest.approx(average, abs=1e-5)


def test_a_champion_newer_than_the_data_counts_as_average(advisor):
    answer = evaluate(advisor, COMPLETE.with_slot(2, NEWER))

    assert answer.newer == (NEWER,)
    assert answer.impact["blue_middle"] == pytest.approx(0, abs=1e-6)
    assert advisor.role_shares(NEWER) == (0.2,) * 5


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


@quickly
@given(drafts(), st.integers(0, 9))
def test_a_reason_names_a_pick_on_the_side_that_it_says(advisor, draft, slot):
    side = Side.of_slot(slot)
    for suggestion in suggest(advisor, draft, slot):
        assert (suggestion.reason in ABOUT_A_PICK) == (suggestion.reason_champion is not None)
        if suggestion.reason_champion:
            ours = Side.of_slot(draft.slots.index(suggestion.reason_champion)) is side
            assert ours == (suggestion.reason in (Merit.DUO, Merit.TEAMMATE))


def test_an_empty_draft_is_too_close_to_call_and_a_lopsided_one_is_not(advisor, world):
    best, worst = world.strength.argmax(axis=1), world.strength.argmin(axis=1)
    lopsided = Draft(tuple(POOLS[role][team[role]] for team in (best, worst) for role in range(5)))

    assert evaluate(advisor, Draft()).too_close
    assert not evaluate(advisor, lopsided).too_close


def test_a_twin_that_a_refit_learned_is_never_suggested(advisor, weights):
    best = suggest(advisor, Draft(), 0)[0].champion
    ban = suggest_bans(advisor, Draft(), Side.BLUE)[0].champion
    ids = weights.tables["champions"]
    tables = {**weights.tables, "champions": ids + 60_000 * np.isin(ids, [best, ban])}
    misled = Advisor(dataclasses.replace(weights, tables=tables))
    advice = [*suggest(misled, Draft(), 0), *suggest_bans(misled, Draft(), Side.BLUE)]
    assert max(each.champion for each in advice) < 60_000
