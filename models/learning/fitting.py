"""The one penalised fitter. It finds the weights w ≥ floor that minimise

    Σᵢ importanceᵢ · loss(offsetᵢ + xᵢ·w, targetᵢ) + ½ (w − mean)ᵀ precision (w − mean)

and returns them with their own precision, which is the prior for the next fit.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
import scipy  # its parts load on first use, so predicting never waits for them
from numpy.typing import NDArray

from models.learning.weights import Array, chance_of

Matrix: TypeAlias = "NDArray[Any] | scipy.sparse.csr_array"
# (z, target) → each row's loss, and its first and second derivatives in z
Loss = Callable[[Array, Array], tuple[Array, Array, Array]]

_ROWS_AT_ONCE = 16_384
# In loss for each row. The step after one that gains this little gains a small part of it.
_LAST_GAIN = 2e-4


def logistic_loss(z: Array, won: Array) -> tuple[Array, Array, Array]:
    chance = chance_of(z)
    softplus = np.maximum(z, 0) + np.log1p(np.exp(-np.abs(z)))
    return softplus - won * z, chance - won, chance * (1 - chance)


def squared_loss(z: Array, target: Array) -> tuple[Array, Array, Array]:
    """Assume noise of variance 1. Scale the target, or give rows an importance of 1 / variance."""
    return 0.5 * (z - target) ** 2, z - target, np.ones_like(z)


class ImplicitMatrix(ABC):
    """A feature matrix too large to write out, known only by its products."""

    @abstractmethod
    def times(self, weights: Array) -> Array: ...

    @abstractmethod
    def transposed_times(self, rows: Array, power: int = 1) -> Array:
        """Multiply by the transpose, with every entry raised to `power`, which is 1 or 2."""


@dataclass(frozen=True, eq=False)
class Belief:
    """A Gaussian over weights. The precision is a matrix for dense features, else its diagonal."""

    mean: Array
    precision: Array

    def pull(self, weights: Array) -> Array:
        gap = weights - self.mean
        return self.precision @ gap if self.precision.ndim == 2 else self.precision * gap


@dataclass(frozen=True, eq=False)
class Objective:
    x: Matrix | ImplicitMatrix  # (rows, columns)
    target: Array
    prior: Belief
    loss: Loss = logistic_loss
    importance: Array | float = 1.0
    offset: Array | float = 0.0
    floor: Array | float = -np.inf

    def evaluate(self, weights: Array) -> tuple[float, Array, Array]:
        """Give the objective, its gradient, and each row's curvature."""
        z = _times(self.x, weights).astype(float) + self.offset
        losses, slopes, curvatures = self.loss(z, self.target)
        pull = self.prior.pull(weights)
        value = np.sum(self.importance * losses) + 0.5 * pull @ (weights - self.prior.mean)
        gradient = _transposed_times(self.x, self.importance * slopes) + pull
        return float(value), gradient, self.importance * curvatures


def _times(x: Matrix | ImplicitMatrix, weights: Array) -> Array:
    # Matching x's type keeps a float32 matrix from being copied as float64.
    return x.times(weights) if isinstance(x, ImplicitMatrix) else x @ weights.astype(x.dtype)


def _transposed_times(x: Matrix | ImplicitMatrix, rows: Array) -> Array:
    return x.transposed_times(rows) if isinstance(x, ImplicitMatrix) else x.T @ rows.astype(x.dtype)


def fit(objective: Objective) -> Belief:
    """Minimise the objective, by the method that suits its kind of matrix."""
    if isinstance(objective.x, ImplicitMatrix):
        return _fit_implicit(objective, objective.x)
    if isinstance(objective.x, np.ndarray):
        return _fit_dense(objective, objective.x)
    return _fit_sparse(objective, objective.x)


def _fit_dense(objective: Objective, x: Array) -> Belief:
    """Use Newton's method: few columns, but so correlated that gradient steps would crawl."""
    prior = objective.prior.precision
    prior = prior if prior.ndim == 2 else np.diag(prior)
    weights = np.maximum(objective.prior.mean, objective.floor)
    value, gradient, curvatures = objective.evaluate(weights)
    for _ in range(50):
        hessian = prior + _gram(x, curvatures)
        root = scipy.linalg.cholesky(hessian)
        aim = -scipy.linalg.solve_triangular(root, gradient, trans="T")
        step = scipy.optimize.lsq_linear(
            root, aim, (objective.floor - weights, np.inf), method="bvls"
        ).x
        while -gradient @ step > 1e-4 and (trial := objective.evaluate(weights + step))[0] > value:
            step /= 2
        weights = np.maximum(weights + step, objective.floor)
        if -gradient @ step <= 1e-4:
            break
        value, gradient, curvatures = trial
    return Belief(weights, hessian)


def _gram(x: Array, curvatures: Array) -> Array:
    total = np.zeros((x.shape[1], x.shape[1]))
    for start in range(0, len(x), _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        scaled = x[rows] * np.sqrt(curvatures[rows])[:, None]
        total += scaled.T @ scaled
    return total


def _fit_sparse(objective: Objective, x: scipy.sparse.csr_array) -> Belief:
    """Use L-BFGS on columns rescaled to equal curvature: too many columns for a Hessian."""

    def precision_at(weights: Array) -> Array:
        squares = scipy.sparse.csr_array((x.data**2, x.indices, x.indptr), shape=x.shape)
        curvatures = objective.evaluate(weights)[2].astype(x.dtype)
        return objective.prior.precision + squares.T @ curvatures

    start = np.maximum(objective.prior.mean, objective.floor)
    scale = precision_at(start) ** -0.5

    def rescaled(scaled: Array) -> tuple[float, Array]:
        value, gradient, _ = objective.evaluate(scaled * scale)
        return value, gradient * scale

    bounded = np.isfinite(objective.floor).any()
    result = scipy.optimize.minimize(
        rescaled,
        start / scale,
        jac=True,
        method="L-BFGS-B",
        bounds=scipy.optimize.Bounds(objective.floor / scale, np.inf) if bounded else None,
        options={"maxiter": 300, "gtol": 0.01, "ftol": 1e-9},
    )
    weights = result.x * scale
    return Belief(weights, precision_at(weights))


def _fit_implicit(objective: Objective, x: ImplicitMatrix) -> Belief:
    """Use Newton's method, with steps found by conjugate gradients. It takes no floor."""
    weights = objective.prior.mean
    value, gradient, curvatures = objective.evaluate(weights)
    last_gain = _LAST_GAIN * len(objective.target)
    for _ in range(20):
        precision = objective.prior.precision + x.transposed_times(curvatures, power=2)
        step = _newton_step(x, objective.prior.precision, precision, gradient, curvatures)
        while (trial := objective.evaluate(weights + step))[0] > value + last_gain:
            step /= 2
        weights, gain = weights + step, value - trial[0]
        value, gradient, curvatures = trial
        if gain < last_gain:
            break
    return Belief(weights, precision)


def _newton_step(
    x: ImplicitMatrix, prior: Array, diagonal: Array, gradient: Array, curvatures: Array
) -> Array:
    """Solve for the step roughly, on columns rescaled to equal curvature."""
    scale, prior, curvatures = (a.astype(np.float32) for a in (diagonal**-0.5, prior, curvatures))

    def hessian_times(scaled: Array) -> Array:
        step = scaled * scale
        return scale * (x.transposed_times(curvatures * x.times(step)) + prior * step)

    hessian = scipy.sparse.linalg.LinearOperator(
        (len(scale), len(scale)), matvec=hessian_times, dtype=np.float32
    )
    aim = (-gradient * scale).astype(np.float32)
    return scale * scipy.sparse.linalg.cg(hessian, aim, rtol=0.05, atol=0.3, maxiter=60)[0]
