"""Everything that is read from one face in one picture."""

from dataclasses import dataclass

from swatchery.face.find import Pick, Which, find_face
from swatchery.face.light import Light, read_light
from swatchery.face.mesh import Face
from swatchery.face.regions import Regions, read_regions
from swatchery.images.load import Pixels


@dataclass(frozen=True, slots=True, eq=False)
class Portrait:
    face: Face
    regions: Regions
    light: Light


def read_portrait(rgb: Pixels, which: Which = Pick.MAIN) -> Portrait:
    return portrait_of(rgb, find_face(rgb, which))


def portrait_of(rgb: Pixels, face: Face) -> Portrait:
    regions = read_regions(rgb, face)
    return Portrait(face, regions, read_light(rgb, face, regions))
