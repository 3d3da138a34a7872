"""Whether an adapted head would do better than the one in use, on corrections that neither has seen."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
from scipy.special import stdtrit

from swatchery.adapt.lessons import Lesson, Question
from swatchery.adapt.subjects import SUBJECTS
from swatchery.color.difference import delta_e76
from swatchery.color.spaces import Floats, hex_to_lab
from swatchery.extract.heads import Heads, load_heads
from swatchery.extract.result import Extraction

LEAST_PRODUCTS = 12
_FOLDS = 4
_SURENESS = 0.99
"""Eight heads are tried, and a shop may train every week, so luck gets many chances."""


@dataclass(frozen=True, slots=True)
class Outcome:
    head: str
    title: str
    products: int
    """Those with corrections that the head in use has not learnt from."""
    needed: int
    """How many more it would take to try this head."""
    before: float | None = None
    """Mean ΔE76 for colours and otherwise the share wrong, on corrections held back. Products count alike."""
    after: float | None = None
    kept: bool = False


def try_head(
    name: str, lessons: Sequence[Lesson], in_use: Heads, read_now: Callable[[Question], Extraction]
) -> tuple[Outcome, dict[str, Floats]]:
    """The outcome, and the layers to save if the head is kept.

    Each product is held back in turn, with a quarter of the others, and read by the whole pipeline. A kept
    head is fitted again on everything, starting from the shipped layer so that undone corrections drop out.
    """
    subject, start = SUBJECTS[name], load_heads().layers[name]
    products: dict[str, list[Lesson]] = defaultdict(list)
    for lesson in lessons:
        products[lesson.product].append(lesson)
    marks = {_mark(product, its): product for product, its in products.items()}
    # The head in use has learnt these by heart, so they would make it unbeatable.
    taught = set(np.asarray(in_use.layers.get(f"taught_{name}", ())).tolist())
    fresh = [marks[mark] for mark in sorted(marks) if mark not in taught]
    if len(fresh) < LEAST_PRODUCTS:
        return Outcome(name, subject.title, len(fresh), LEAST_PRODUCTS - len(fresh)), {}

    def error(product: str, read: Callable[[Question], Extraction]) -> float:
        # A gallery is one question, which its chosen photo answers.
        asked = (lesson for lesson in products[product] if lesson.answer != "no")
        return float(np.mean([subject.error(lesson, read(lesson.question)) for lesson in asked]))

    errors = []
    for fold in range(_FOLDS):
        held_back = dict.fromkeys(fresh[fold::_FOLDS])
        rest = [lesson for lesson in lessons if lesson.product not in held_back]
        candidate = Heads({**in_use.layers, name: subject.fit(rest, start).astype(np.float32)})
        read_anew = cache(partial(Question.ask, heads=candidate.to_bytes()))
        for product in held_back:
            blind = np.inf if subject.vocabulary else _blind_error(rest, products[product])
            errors.append((error(product, read_now), error(product, read_anew), blind))
    before, after, blind_errors = np.array(errors).T
    kept = is_surely_less(after, before) and (bool(subject.vocabulary) or is_surely_less(after, blind_errors))
    outcome = Outcome(name, subject.title, len(fresh), 0, float(before.mean()), float(after.mean()), kept)
    if not kept:
        return outcome, {}
    return outcome, {
        name: subject.fit(lessons, start).astype(np.float32),
        f"taught_{name}": np.array(sorted(marks)),
    }


def is_surely_less(errors: Floats, others: Floats) -> bool:
    """A one-sided paired t-test."""
    gains = others - errors
    return bool(gains.mean() > stdtrit(len(gains) - 1, _SURENESS) * gains.std(ddof=1) / len(gains) ** 0.5)


def _blind_error(known: Sequence[Lesson], asked: Sequence[Lesson]) -> float:
    """The error of always answering the shop's middle colour.

    Colours unrelated to their photos are also "learnt", by greying every reading. That cannot beat this.
    """
    middle = np.median(hex_to_lab([lesson.answer for lesson in known]), axis=0)
    return float(delta_e76(hex_to_lab([lesson.answer for lesson in asked]), middle).mean())


def _mark(product: str, lessons: Sequence[Lesson]) -> int:
    """Changes whenever the product's corrections do."""
    text = repr((product, sorted((lesson.index, str(lesson.answer)) for lesson in lessons)))
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:6])
