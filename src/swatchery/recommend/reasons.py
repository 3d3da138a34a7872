"""How one shade differs from another, in shoppers' words."""

import math
from collections.abc import Sequence

from swatchery.material import Finish, Material
from swatchery.recommend.tones import warming

# How much each finish shines and sparkles. The distance between two is what it costs a dupe, in CIEDE2000.
LUSTRE = {
    Finish.MATTE: (0.0, 0.0),
    Finish.SATIN: (2.0, 0.0),
    Finish.GLOSS: (5.0, 0.0),
    Finish.SHIMMER: (2.5, 4.0),
    Finish.METALLIC: (4.5, 4.5),
    Finish.GLITTER: (3.0, 7.0),
}
CLOSE = 5.0
_CLOSENESS = (
    (0.005, "the same colour"),
    (1.0, "nearly identical"),
    (2.5, "very close"),
    (CLOSE, "close"),
    (10.0, "similar"),
    (math.inf, "quite different"),
)
_NOTICEABLE = 0.6
_DEGREES = ((1.2, "a touch "), (3.5, "a little "), (10.0, ""), (math.inf, "much "))
_COVERAGE_STEP = 0.2


def reason(delta_e: float, differences: Sequence[str]) -> str:
    """Such as "very close; a little darker, cooler, less shimmery"."""
    closeness = next(words for limit, words in _CLOSENESS if delta_e < limit)
    return f"{closeness}; {', '.join(differences)}" if differences else closeness


def color_differences(lab: Sequence[float], other: Sequence[float], family: str) -> list[str]:
    """What a shopper would notice of `other` beside `lab`, most noticeable first."""
    chromas = math.hypot(lab[1], lab[2]), math.hypot(other[1], other[2])
    chroma = sum(chromas) / 2
    lighter = (other[0] - lab[0]) / (1 + 0.015 * abs((lab[0] + other[0]) / 2 - 50))
    brighter = (chromas[1] - chromas[0]) / (1 + 0.045 * chroma)
    if min(chromas) < 6:  # a grey has no hue to turn from: it gains warmth with yellow and red
        warmer = (other[2] - lab[2]) * 0.8 + (other[1] - lab[1]) * 0.5
        brighter = 0 if abs(warmer) > abs(brighter) / 2 else brighter
    else:
        hue = math.atan2(lab[2], lab[1])
        turn = math.remainder(math.atan2(other[2], other[1]) - hue, math.tau)
        warmer = 2 * math.sqrt(chromas[0] * chromas[1]) * math.sin(turn / 2) / (1 + 0.012 * chroma)
        warmer *= warming(math.degrees(hue + turn / 2), family)
    is_skin = family == "skin"
    steps = [
        (abs(lighter), "lighter" if lighter > 0 else "deeper" if is_skin else "darker"),
        (abs(brighter), "more muted" if brighter < 0 else "more saturated" if is_skin else "brighter"),
        (abs(warmer), "warmer" if warmer > 0 else "cooler"),
    ]
    (most, first), *rest = sorted(steps, reverse=True)
    if most < _NOTICEABLE:
        return []
    degree = next(words for limit, words in _DEGREES if most < limit)
    return [degree + first, *(word for size, word in rest if size >= max(1.0, most / 2))]


def finish_differences(material: Material, other: Material) -> list[str]:
    (shine, sparkle), (other_shine, other_sparkle) = LUSTRE[material.finish], LUSTRE[other.finish]
    found = []
    if other.finish is not material.finish:
        if other.finish in (Finish.GLITTER, Finish.METALLIC):
            found.append("more glittery" if other.finish is Finish.GLITTER else "more metallic")
        elif sparkle or other_sparkle:
            less = {Finish.GLITTER: "less glittery", Finish.METALLIC: "less metallic"}
            found.append(less.get(material.finish, "less shimmery") if sparkle else "more shimmery")
        elif other_shine > shine:
            found.append("glossier" if other.finish is Finish.GLOSS else "less matte")
        else:
            found.append("more matte" if other.finish is Finish.MATTE else "less glossy")
    if abs(other.coverage - material.coverage) >= _COVERAGE_STEP:
        found.append("sheerer" if other.coverage < material.coverage else "more opaque")
    return found
