from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import optimize, sparse, special

from models.learning.fitting import Belief, Objective, fit, logistic_loss, squared_loss

TRUTH = np.array([1.0, -0.8, 0.3, 0.0])
seeds = st.integers(0, 10**6)
losses = pytest.mark.parametrize("loss", [logistic_loss, squared_loss])
layouts = pytest.mark.parametrize("layout", [np.asarray, sparse.csr_array])
quickly = settings(max_examples=10)


def problem_of(seed, rows=400, **changes):
    rng = np.random.default_rng(seed)
    x, offset = rng.normal(size=(rows, 4)), rng.normal(0, 0.3, rows)
    won = (rng.random(rows) < special.expit(x @ TRUTH + offset)).astype(float)
    prior = Belief(rng.normal(0, 0.1, 4), rng.uniform(0.5, 2, 4))
    return Objective(
        x, won, prior, importance=rng.uniform(0.5, 1.5, rows), offset=offset, **changes
    )


@losses
@quickly
@given(seed=seeds)
def test_the_gradient_matches_a_numerical_one(loss, seed):
    problem, weights = problem_of(seed, loss=loss), np.random.default_rng(seed).normal(size=4)
    numerical = optimize.approx_fprime(weights, lambda w: problem.evaluate(w)[0])
    assert problem.evaluate(weights)[1] == pytest.approx(numerical, abs=1e-3)


@losses
def test_the_precision_is_the_curvature_at_the_fit(loss):
    problem = problem_of(0, loss=loss)
    belief = fit(problem)
    numerical = optimize.approx_fprime(belief.mean, lambda w: problem.evaluate(w)[1])
    assert belief.precision == pytest.approx(numerical, abs=0.2)


def test_the_true_weights_are_recovered():
    assert fit(problem_of(0, rows=20_000)).mean == pytest.approx(TRUTH, abs=0.05)


def test_squared_loss_is_ridge_regression():
    x, y = problem_of(0).x, problem_of(0).target
    belief = fit(Objective(x, y, Belief(np.zeros(4), np.full(4, 9.0)), squared_loss))
    assert belief.mean == pytest.approx(np.linalg.solve(x.T @ x + 9 * np.eye(4), x.T @ y))


@losses
@quickly
@given(seed=seeds, floor=st.sampled_from([-np.inf, 0.0]))
def test_dense_and_sparse_agree(loss, seed, floor):
    problem = problem_of(seed, loss=loss, floor=floor)
    dense, thin = fit(problem), fit(replace(problem, x=sparse.csr_array(problem.x)))
    assert thin.mean == pytest.approx(dense.mean, abs=0.005)
    assert thin.precision == pytest.approx(np.diag(dense.precision), rel=0.01)


@layouts
@quickly
@given(seed=seeds, floor=st.lists(st.sampled_from([-np.inf, 0.0, 0.5]), min_size=4, max_size=4))
def test_the_fit_is_the_best_that_the_floors_allow(layout, seed, floor):
    problem = problem_of(seed, floor=np.array(floor))
    weights = fit(replace(problem, x=layout(problem.x))).mean
    gradient = problem.evaluate(weights)[1]
    assert np.all(weights >= problem.floor - 1e-12)
    assert np.all(gradient > -0.2)
    assert np.all(gradient[weights > problem.floor + 1e-9] < 0.2)


@layouts
def test_separable_rows_and_an_empty_column_stay_finite(layout):
    x = layout(np.array([[500.0, 0], [-500, 0]]))
    weights = fit(Objective(x, np.array([1.0, 0]), Belief(np.array([-2, 0.25]), np.ones(2)))).mean
    assert 0 < weights[0] < 1
    assert weights[1] == pytest.approx(0.25)
