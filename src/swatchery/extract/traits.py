"""Format and finish: what the photo suggests, weighed with what the words say."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from swatchery.color.spaces import Floats
from swatchery.extract.findings import Findings
from swatchery.extract.heads import Heads
from swatchery.extract.texture import SURFACE_FINISHES, embed_surfaces
from swatchery.material import Category, Finish, Format
from swatchery.models.logits import softmax
from swatchery.words import Wording, default_finish

Word = TypeVar("Word", Format, Finish)
_PRESSED = frozenset({Category.BLUSH, Category.BRONZER})
_GUESS = 0.6
"""How far a finish is trusted when neither words nor texture show it."""


def format_odds(findings: Findings, words: Wording, heads: Heads) -> Floats:
    """A probability for each `Format`."""
    seen = heads("format", findings.photo.embedding)
    usual = heads("format_by_category", [category is findings.category for category in Category])
    return _with_words(softmax(seen + usual), tuple(Format), words.format, words.format_strength)


def reads_surfaces(findings: Findings, format: Format) -> bool:
    """Whether the finish shows in the shade's texture. On a bullet or through glass it does not."""
    return findings.category is Category.EYESHADOW or (
        findings.category in _PRESSED and format is Format.POWDER
    )


def surfaces(findings: Findings) -> Floats:
    """The texture embedding of each shade."""
    return embed_surfaces(findings.photo.picture.rgb, [patch.sample for patch in findings.patches])


def finish_odds(findings: Findings, format: Format, words: Wording, heads: Heads) -> Floats:
    """For each shade, a probability for each `Finish`."""
    finishes, count = tuple(Finish), len(findings.patches)
    usual = default_finish(findings.category, format)
    if reads_surfaces(findings, format):
        odds: Floats = np.zeros((count, len(finishes)))
        columns = [finishes.index(finish) for finish in SURFACE_FINISHES]
        odds[:, columns] = softmax(heads("surface", surfaces(findings)))
        if findings.category is not Category.EYESHADOW:
            # Crushed or embossed powder looks like foil to the texture head, and a foil blush is rare.
            shimmer, metallic = columns[1:3]
            odds[:, shimmer], odds[:, metallic] = odds[:, shimmer] + odds[:, metallic], 0
            odds = _with_words(odds, finishes, usual, 0.75)
    else:
        seen = _with_words(softmax(heads("finish", findings.photo.embedding)), finishes, usual, 0.6)
        odds = np.tile(_GUESS * seen + (1 - _GUESS) / len(finishes), (count, 1))
    if words.finish is None:
        odds = odds * [2.0 if finish in words.finishes else 1.0 for finish in finishes]
    else:
        # A palette called "Matte Nudes" may still hold a shimmer or two.
        odds = _with_words(
            odds, finishes, words.finish, min(words.finish_strength, 0.99 if count == 1 else 0.5)
        )
    if findings.category is Category.EYESHADOW:
        odds = odds * [finish in SURFACE_FINISHES for finish in finishes]
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def _with_words(odds: Floats, vocabulary: Sequence[Word], said: Word | None, strength: float) -> Floats:
    """Bayes' rule, for a word that is right with probability `strength`. A firm word beats a sure photo."""
    if said is None:
        return odds
    rest = (1 - strength) / (len(vocabulary) - 1)
    weighed = (odds + 0.04) * [strength if word is said else rest for word in vocabulary]
    return np.asarray(weighed / weighed.sum(axis=-1, keepdims=True))


def likeliest_finish(odds: Floats) -> tuple[Finish, float]:
    """Shimmer and metallic pool their chances, so that a close call between them elects no third."""
    chance = dict(zip(Finish, odds.tolist(), strict=True))
    shiny = max(Finish.SHIMMER, Finish.METALLIC, key=chance.__getitem__)
    chance[shiny] = chance[Finish.SHIMMER] + chance[Finish.METALLIC]
    best = max(chance, key=chance.__getitem__)
    return best, chance[best]
