import dataclasses

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from scipy import special

from models.draft.advice.advisor import Advisor
from models.draft.advice.bans import suggest_bans
from models.draft.advice.evaluation import evaluate
from models.draft.advice.picks import suggest
from models.draft.draft import Draft
from models.draft.model.counts import DraftCounts
from models.league.sides import Side
from tests.support.planted_drafts import COMPLETE, drafts, quickly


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


def test_a_twin_that_a_refit_learned_is_never_suggested(advisor, weights):
    best = suggest(advisor, Draft(), 0)[0].champion
    ban = suggest_bans(advisor, Draft(), Side.BLUE)[0].champion
    ids = weights.tables["champions"]
    tables = {**weights.tables, "champions": ids + 60_000 * np.isin(ids, [best, ban])}
    misled = Advisor(dataclasses.replace(weights, tables=tables))
    advice = [*suggest(misled, Draft(), 0), *suggest_bans(misled, Draft(), Side.BLUE)]
    assert max(each.champion for each in advice) < 60_000
