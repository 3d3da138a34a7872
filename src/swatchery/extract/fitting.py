"""Fits linear heads. Each is pulled towards a starting layer, so a few examples move it only a little."""

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from swatchery.color.spaces import Floats
from swatchery.models.logits import softmax

_BIAS_FREEDOM = 10


def _prepare(inputs: Floats, weights: Floats | None, stiffness: float) -> tuple[Floats, Floats, Floats]:
    rows = np.column_stack([inputs, np.ones(len(inputs))])
    shares = np.ones(len(rows)) if weights is None else weights
    pull = np.append(np.full(inputs.shape[1], stiffness), stiffness / _BIAS_FREEDOM)
    return rows, (shares / shares.sum())[:, None], pull[:, None]


def fit_softmax(
    inputs: Floats,
    allowed: NDArray[np.bool_],
    start: Floats,
    *,
    stiffness: float,
    weights: Floats | None = None,
) -> Floats:
    """Logistic regression in which `allowed[example, output]` may mark several outputs as right."""
    rows, shares, pull = _prepare(inputs, weights, stiffness)

    def loss(flat: Floats) -> tuple[float, Floats]:
        change = flat.reshape(start.shape)
        odds = softmax(rows @ (start + change)) + 1e-12
        right = (odds * allowed).sum(axis=1, keepdims=True)
        slope = rows.T @ (shares * (odds - odds * allowed / right)) + pull * change
        return float((pull * change**2).sum() / 2 - (shares * np.log(right)).sum()), slope.ravel()

    found = minimize(loss, np.zeros(start.size), jac=True, method="L-BFGS-B", options={"maxiter": 200})
    return np.asarray(start + found.x.reshape(start.shape))


def fit_chance(inputs: Floats, yes: NDArray[np.bool_], *, stiffness: float) -> Floats:
    """A yes-or-no head."""
    pair = fit_softmax(
        inputs, np.column_stack([yes, ~yes]), np.zeros((inputs.shape[1] + 1, 2)), stiffness=stiffness
    )
    return pair[:, :1] - pair[:, 1:]


def fit_shift(inputs: Floats, shifts: Floats, start: Floats, *, stiffness: float) -> Floats:
    """A colour correction with the least mean ΔE76, which a few wild labels cannot drag far."""
    rows, shares, pull = _prepare(inputs, None, stiffness)
    layer = start
    for _ in range(20):
        weighted = rows * shares / (np.linalg.norm(shifts - rows @ layer, axis=1, keepdims=True) + 1)
        layer = start + np.linalg.solve(
            weighted.T @ rows + np.diag(pull[:, 0]), weighted.T @ (shifts - rows @ start)
        )
    return layer
