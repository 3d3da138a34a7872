"""From a selfie to foundations."""

from dataclasses import dataclass

from swatchery.face.complexion import Complexion, read_complexion
from swatchery.face.find import Pick, Which
from swatchery.images.load import ImageSource
from swatchery.recommend.filters import Filter
from swatchery.recommend.foundation import match_skin
from swatchery.recommend.results import Results
from swatchery.recommend.swatches import swatch_for
from swatchery.recommend.table import ShadeTable


@dataclass(frozen=True, slots=True)
class SelfieMatch:
    complexion: Complexion
    foundations: Results
    """Nearest first, with one `lighter` and one `deeper`."""
    swatch: str
    """The colour that they are near: the skin's, as a shop's swatch would show it."""


def match_selfie(
    table: ShadeTable, image: ImageSource, k: int = 5, *, face: Which = Pick.MAIN, where: Filter | None = None
) -> SelfieMatch:
    complexion = read_complexion(image, face=face)
    swatch = swatch_for(complexion.color)
    return SelfieMatch(complexion, match_skin(table, swatch, k, where=where), swatch)
