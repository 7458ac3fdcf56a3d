"""The simple models that stand beside ours on the report card. Each sees one board at a time."""

import numpy as np

from models.learning.linear import Design, fit_head
from models.learning.logistic import chance_of
from models.learning.sample import Sample
from models.learning.weights import Array
from models.tft.parts import Level, Part, PartFeature, Synergy
from models.tft.rows import Inventory


def baselines(inventory: Inventory, train: Sample, test: Sample) -> dict[str, Array]:
    known, unknown = inventory.design(train, _trait_counts), inventory.design(test, _trait_counts)
    return {
        "trait_counts": unknown.chances(fit_head(known, train.won)),
        "naive_bayes": _naive_bayes(known, train.won, unknown, test["set"]),
        "board_size": _size(test).chances(fit_head(_size(train), train.won)),
    }


def _trait_counts(set_number: int, part: Part) -> list[PartFeature]:
    if isinstance(part, Synergy):
        return [PartFeature(f"{set_number} {part.trait.name}", 1, part.trait.units)]
    return [PartFeature(f"bias {set_number}", 10)] if isinstance(part, Level) else []


def _naive_bayes(known: Design, won: Array, unknown: Design, sets: Array) -> Array:
    """Multinomial, with Laplace smoothing, for each set apart. Both classes are equally common."""
    z = np.zeros(len(sets))
    counts = np.c_[won, ~won].T @ known.x + 1.0
    for number in np.unique(sets):
        traits = np.char.startswith(known.names, f"{number} ")
        top, bottom = np.log(counts / (counts @ traits).clip(1)[:, None])
        z += unknown.x @ ((top - bottom) * traits)
    return chance_of(z)


def _size(sample: Sample) -> Design:
    return Design(np.c_[np.ones(len(sample)), sample["size"] - 8], np.array(["bias", "size"]))
