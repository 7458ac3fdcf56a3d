from dataclasses import replace

import numpy as np
import pytest

from models.errors import because
from models.learning import grading
from models.learning.card import OURS, OVERALL, Card, Figures
from models.learning.model import Model
from models.learning.weights import Head, Weights


@pytest.fixture
def model():
    graded = np.array([0.2, 0.7, 0.6]), np.array([False, True, False])
    card = Card(
        fitted_at=1,
        games=3,
        games_by_patch={"16.4": 3},
        base_rate=0.5,
        method=because("five_folds"),
        scores={OVERALL: {OURS: grading.score(*graded, 0.5)}},
        reliability=grading.reliability(*graded),
        confusion=grading.confusion(*graded),
        roc=grading.roc_curve(*graded),
        importance={"gold": 1.0},
        tables=[Figures("swings", [["slope", 0.9, None]])],
    )
    heads = {
        "dense": Head(np.array(["gold", "Kai’Sa"]), np.array([0.1, 0.2]), np.eye(2)),
        "sparse": Head(np.array([7, 2**40]), np.array([-1.0, 1.0]), np.ones(2)),
    }
    seen = np.array([0, 5, 2**32 - 1], np.uint32)
    return Model(
        Weights(heads, {"counts": np.eye(2, dtype=int)}),
        card,
        seen,
        because("miscalibrated", points=9.0, most=5.0),
    )


def test_a_model_loads_as_it_was_saved(model, tmp_path):
    path = tmp_path / "new folder" / "model.npz"
    model.save(path)
    loaded = Model.load(path)
    assert (loaded.card, loaded.withheld) == (model.card, model.withheld)
    np.testing.assert_equal(loaded.seen, model.seen)
    np.testing.assert_equal(loaded.weights.tables, model.weights.tables)
    for name, head in model.weights.heads.items():
        np.testing.assert_equal(vars(loaded.weights.heads[name]), vars(head))
    assert list(path.parent.iterdir()) == [path]


def test_a_save_that_would_pickle_fails_and_leaves_the_old_file(model, tmp_path):
    path = tmp_path / "model.npz"
    model.save(path)
    with pytest.raises(ValueError, match="pickle"):
        replace(model, weights=Weights({}, {"objects": np.array([{}])})).save(path)
    assert Model.load(path).weights.heads.keys() == model.weights.heads.keys()
