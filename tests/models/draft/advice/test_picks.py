import pytest

from models.draft.advice.advisor import advisor_of
from models.draft.advice.analysis import analyse
from models.draft.advice.merits import Merit
from models.draft.advice.picks import weigh
from models.league.sides import Side
from tests.support.advice import number, shipped, typed

NEWER = 9_999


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
