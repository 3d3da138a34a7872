"""The evidence behind each confidence. Heads fitted on unseen brands and shops turn it into probabilities."""

import numpy as np

from swatchery.color.spaces import Floats
from swatchery.extract.color import COMPLEXION
from swatchery.extract.findings import Findings
from swatchery.extract.heads import Heads

CLOSE_ENOUGH = 5.0
"""A colour counts as right within this ΔE76 of its label."""


def color_evidence(findings: Findings, heads: Heads) -> tuple[str, Floats]:
    """The head that judges these colours, and its inputs for each shade."""
    spread = np.log([patch.spread + 1 for patch in findings.patches])
    if findings.pans is not None:
        return "sure_of_pan_color", np.column_stack([spread, findings.pans.scores])
    (patch,) = findings.patches
    unclean = 1 - heads.chance("clean", findings.photo.embedding)
    chroma = np.hypot(*patch.lab[1:]) / 30
    return "sure_of_color", np.array([[spread[0], unclean, chroma, findings.category in COMPLEXION]])


def count_evidence(scores: Floats, runner_up: float) -> Floats:
    return np.array([scores.min(), runner_up, np.log(len(scores))])


def presence(findings: Findings, heads: Heads) -> tuple[Floats, float]:
    """The chance that each shade is real, and that the count is exact."""
    if findings.pans is None:
        shows, many = (heads.chance(name, findings.photo.embedding) for name in ("shows_shade", "many"))
        return np.array([shows]), float(shows * (1 - many))
    scores = findings.pans.scores
    exact = heads.chance("sure_of_count", count_evidence(scores, findings.pans.runner_up))
    return heads.chance("sure_of_pan", scores[:, None]), float(exact)
