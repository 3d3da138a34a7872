"""The heads that a shop can adapt: how each is fitted, and how its answers are marked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from swatchery.adapt.lessons import Lesson
from swatchery.color.spaces import Floats, hex_to_lab
from swatchery.evaluation.trials import cost, distance
from swatchery.extract.fitting import fit_shift, fit_softmax
from swatchery.extract.heads import PHOTO_HEADS
from swatchery.extract.result import Extraction
from swatchery.extract.texture import SURFACE_FINISHES
from swatchery.material import Material

_LOGIT_VARIANCE = 50
"""How far, squared, a shop's logits are expected to lie from the shipped ones."""


@dataclass(frozen=True, slots=True)
class Subject:
    title: str
    read: Callable[[Extraction, int], str | None]
    """Extraction's answer to a lesson with this index."""
    vocabulary: Sequence[str] = ()
    """The meaning of the head's outputs; empty for a colour correction."""

    def error(self, lesson: Lesson, result: Extraction) -> float:
        """ΔE76 for a colour, and otherwise 1 if wrong."""
        answer = self.read(result, lesson.index)
        return float(answer != lesson.answer) if self.vocabulary else cost(distance(lesson.answer, answer))

    def fit(self, lessons: Sequence[Lesson], start: Floats) -> Floats:
        """The fewer the products, the more firmly the layer is held to `start`."""
        inputs = np.array([lesson.inputs for lesson in lessons], float)
        stiffness = 1 / len({lesson.product for lesson in lessons})
        if not self.vocabulary:
            shifts = hex_to_lab([lesson.answer for lesson in lessons]) - np.array(
                [one.measured for one in lessons]
            )
            return fit_shift(inputs, shifts, start, stiffness=stiffness)
        stiffness *= float((inputs**2).sum(axis=1).mean()) / _LOGIT_VARIANCE
        right = np.array([[word == lesson.answer for word in self.vocabulary] for lesson in lessons])
        if start.shape[1] > 1:
            return fit_softmax(inputs, right, start, stiffness=stiffness)
        pair = fit_softmax(inputs, right, np.hstack([start, np.zeros_like(start)]), stiffness=stiffness)
        return pair[:, :1] - pair[:, 1:]


def _of_shade(value: Callable[[Material], str]) -> Callable[[Extraction, int], str | None]:
    return lambda result, index: value(result.shades[index].material) if index < len(result.shades) else None


_color, _finish = _of_shade(lambda material: material.color), _of_shade(lambda material: material.finish)

SUBJECTS = {
    "shift_single": Subject("Colour of lips, blush and other singles", _color),
    "shift_complexion": Subject("Colour of foundation, concealer and bronzer", _color),
    "shift_pan": Subject("Colour of pans", _color),
    "surface": Subject("Finish of eyeshadow and pressed powder", _finish, SURFACE_FINISHES),
    "finish": Subject("Finish of other products", _finish, PHOTO_HEADS["finish"]),
    "format": Subject("Format", lambda result, _: result.format, PHOTO_HEADS["format"]),
    "category": Subject("Category", lambda result, _: result.category, PHOTO_HEADS["category"]),
    "clean": Subject(
        "Best image", lambda result, index: "yes" if result.best_image == index else "no", ("yes", "no")
    ),
}
