"""The brief for one shot, and the styling choices that every kind of product shares."""

import zlib
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from swatchery.color.spaces import Floats, hex_to_rgb
from swatchery.images.load import Pixels
from swatchery.material import Category, Format, Material
from swatchery.studio.artwork import cutting, pattern
from swatchery.studio.chance import pick
from swatchery.studio.colors import mixed
from swatchery.studio.lettering import word, write
from swatchery.studio.light import stretched
from swatchery.studio.packaging import Stock, any_stock, metal, profile, wrapped
from swatchery.studio.shot import Props
from swatchery.studio.sketch import Paint, Sketch
from swatchery.studio.surfaces import shaded_surface

# Case and trim colours that look well together. In plain shots a brand keeps to one pair.
_HOUSE_STYLES = (
    ("#17161a", "#d2ae68"),
    ("#f1ebe2", "#d6b677"),
    ("#1d2740", "#c4c5c9"),
    ("#ecd3d0", "#dba896"),
    ("#20382f", "#dcc08a"),
    ("#2a292c", "#c9c9cc"),
)


@dataclass(frozen=True, slots=True)
class Subject:
    """A drawn product, with its chance of a `tilt` and the `lift` that lengthens its shadow."""

    sketch: Sketch
    format: Format | None
    tilt: float = 0.15
    lift: float = 1
    cropped: bool = False


class Stage:
    """Designs come from `rng` and textures from `grain`, so one seed packs any shade the same way."""

    def __init__(
        self,
        rng: Generator,
        category: Category,
        materials: tuple[Material, ...],
        fills: dict[int, Pixels],
        brand: str | None,
        props: Props,
        plain: bool,
    ) -> None:
        self.rng, self.category, self.materials, self.fills = rng, category, materials, fills
        self.props, self.plain = props, plain
        self.grain = np.random.default_rng(rng.integers(2**63))
        self.brand = (brand or "").strip() or pick(rng, (str.upper, str.upper, str.lower))(word(rng))
        self.weight = 1 if plain else pick(rng, (0, 1, 1, 2, 3))
        self.color = hex_to_rgb(materials[0].color).astype(np.float32)
        if plain:
            case, trim = _HOUSE_STYLES[zlib.crc32(self.brand.encode()) % len(_HOUSE_STYLES)]
            self.case = Stock.of(rng, hex_to_rgb(case), "lacquer")
            self.trim = Stock.of(rng, hex_to_rgb(trim), "metal")
        else:
            self.case = self.matching() if rng.random() < 0.14 else any_stock(rng)
            self.trim = metal(rng) if rng.random() < 0.7 else self.case

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.rng.random()

    def maybe(self, chance: float) -> bool:
        return self.rng.random() < chance

    def quirk(self, chance: float) -> bool:
        """Like `maybe`, but never in a plain shot."""
        return not self.plain and self.maybe(chance)

    def matching(self) -> Stock:
        """Packaging in nearly the colour of one of the shades."""
        shade = hex_to_rgb(pick(self.rng, self.materials).color)
        color = mixed(shade, pick(self.rng, (0, 255)), self.between(0.04, 0.3))
        return Stock.of(self.rng, color, pick(self.rng, ("soft", "lacquer")))

    def product(self, sheen: str = "soft", strength: float = 1) -> Paint:
        """The shade itself, as a rounded body."""
        light = profile(self.rng, sheen) * strength
        light -= light.mean()
        return lambda cover: shaded_surface(self.grain, self.materials[0], wrapped(light, cover), 0.3)

    def art(self) -> Paint:
        pictures = self.props.pictures
        use_photo = pictures and self.maybe(0.4)
        style = "satin" if self.plain else None
        art = cutting(self.rng, pictures) if use_photo else pattern(self.rng, self.case.color, style)

        def paint(cover: Floats) -> Pixels:
            height, width = cover.shape
            zoom = max(height / art.shape[0], width / art.shape[1])
            return stretched(art[: int(height / zoom) + 1, : int(width / zoom) + 1], height, width)

        return paint

    def sign(
        self,
        sketch: Sketch,
        center: tuple[float, float],
        room: tuple[float, float],
        ink: tuple[int, int, int] | None = None,
    ) -> None:
        """Prints the brand, running upward where the room is tall."""
        upward = room[1] > 1.3 * room[0]
        write(sketch, self.brand, ink or self.case.ink, center, room, weight=self.weight, upward=upward)

    def small_print(self, sketch: Sketch, top: float, width: float, ink: tuple[int, int, int]) -> None:
        """A few lines, centred on x = 0."""
        lines = [self.category.upper(), f"{word(self.rng)} {word(self.rng)}", "30 ml / 1 fl oz"]
        for row, line in enumerate(lines[: self.rng.integers(1, 4)]):
            write(sketch, line, ink, (0, top + row * width * 0.17), (width, width * 0.1), weight=1)

    @property
    def ink_on_shade(self) -> tuple[int, int, int]:
        return (30, 26, 26) if self.color.mean() > 125 else (245, 240, 232)
