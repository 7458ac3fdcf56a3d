import numpy as np
import pytest
from scipy import sparse, special

from models.learning.linear import Design, fit_head
from models.learning.weights import Head

NAMES = np.array(["gold", "kills", "towers"])
RNG = np.random.default_rng(0)
X = RNG.normal(size=(4000, 3))
WON = RNG.random(4000) < special.expit(X @ [0.8, -0.4, 0.2])

layouts = pytest.mark.parametrize("layout", [np.asarray, sparse.csr_array])


@layouts
def test_starting_from_an_earlier_fit_is_like_fitting_on_everything(layout):
    pooled = fit_head(Design(layout(X), NAMES), WON)
    earlier = fit_head(Design(layout(X[:3000]), NAMES), WON[:3000])
    shuffled = Design(layout(X[3000:, ::-1]), NAMES[::-1])
    later = fit_head(shuffled, WON[3000:], start=earlier)
    assert later.values_for(NAMES) == pytest.approx(pooled.values, abs=0.005)
    assert earlier.values != pytest.approx(pooled.values, abs=0.005)


@layouts
def test_a_column_that_the_start_lacks_is_learned_afresh(layout):
    earlier = fit_head(Design(layout(X[:500, 1:]), NAMES[1:]), WON[:500])
    later = fit_head(Design(layout(X[500:]), NAMES), WON[500:], start=earlier)
    assert later.values[0] == pytest.approx(0.8, abs=0.1)


def test_floors_and_priors_apply_by_column():
    design = Design(X, NAMES, prior_sd=np.array([1, 1, 1e-4]), floor=0.0)
    gold, kills, towers = fit_head(design, WON).values
    assert gold > 0.6 and kills == 0 and towers < 1e-3


def test_weights_are_matched_by_name_and_an_unknown_name_weighs_nothing():
    head = Head(np.array(["towers", "retired", "gold"]), np.array([3.0, 9.0, 1.0]), np.ones(3))
    design = Design(np.eye(3), NAMES)
    assert design.z(head).tolist() == [1, 0, 3]
    assert design.chances(head)[1] == 0.5
