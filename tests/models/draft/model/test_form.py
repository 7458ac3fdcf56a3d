import numpy as np
import pytest

from models.draft.model.counts import DraftCounts
from models.draft.model.features import Features
from models.draft.model.form_matrix import FormMatrix, flatten, unflatten
from models.learning.fitting import Belief, Objective, fit
from tests.support.drafts import DraftWorld

SAMPLE = DraftWorld(pool_size=2).sample(300)
COUNTS = DraftCounts.empty().including(SAMPLE)
KEYS = COUNTS.sample_keys(SAMPLE)


@pytest.mark.parametrize("name", ["win", "length", "gold"])
def test_the_matrix_agrees_with_look_ups_and_with_its_transpose(name):
    form, rng = getattr(Features(COUNTS), name), np.random.default_rng(0)
    x = FormMatrix(form, KEYS)
    weights = flatten(rng.normal(size=shape) for shape in x.term_shapes.values())
    values = x.times(weights)
    rows = rng.normal(size=len(values))

    looked_up = form.look_up(form.tables(unflatten(weights, x.term_shapes)), KEYS)
    assert values == pytest.approx(looked_up.ravel(), abs=1e-3)
    assert rows @ values == pytest.approx(x.transposed_times(rows) @ weights, rel=1e-3)


def test_the_implicit_fit_matches_the_fit_of_the_matrix_written_out():
    x = FormMatrix(Features(COUNTS).length, KEYS)
    size = sum(np.prod(shape) for shape in x.term_shapes.values())
    written_out = np.array([x.times(column) for column in np.eye(size)], float).T
    prior = Belief(np.zeros(size), np.full(size, 10.0))

    implicit, dense = (fit(Objective(m, SAMPLE.won * 1.0, prior)).mean for m in (x, written_out))
    assert written_out @ implicit == pytest.approx(written_out @ dense, abs=0.05)
