"""Two people to test with, made from scikit-image's astronaut, and what gets in the way of their eyes."""

from functools import cache

import cv2
import numpy as np
from skimage import data

from swatchery.face import mesh
from swatchery.face.find import find_face

HEAD = cv2.resize(data.astronaut()[20:230, 120:330], None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)


@cache
def points():
    return find_face(HEAD).points


def pixel(place):
    return tuple(np.rint(place).astype(int).tolist())


@cache
def stranger():
    """Deeper skin, dark irises, heavy high brows and a longer face."""
    photo = HEAD.copy()
    for side in (0, 1):
        cv2.circle(photo, pixel(points()[mesh.IRISES[side, 0]]), 7, (25, 18, 15), -1)
        brow = points()[mesh.BROW_TOPS[side]] - [[0, 2], [0, 6], [0, 9], [0, 7], [0, 2]]
        cv2.polylines(photo, [brow.astype(np.int32)], False, (40, 28, 22), 9)
    photo = (cv2.GaussianBlur(photo, (0, 0), 1) * np.array([0.66, 0.52, 0.43])).astype(np.uint8)
    return cv2.resize(photo, None, fx=1, fy=1.25)[:420]


def in_sunglasses(photo=HEAD, lens=(22, 20, 24)):
    photo = photo.copy()
    for eye in points()[mesh.IRISES[:, 0]]:
        cv2.ellipse(photo, pixel(eye + np.array([0, 4])), (36, 26), 3, 0, 360, lens, -1)
    return photo


def asleep():
    photo = HEAD.copy()
    skin = np.median([HEAD[y, x] for x, y in points()[mesh.CHEEKS.ravel()].astype(int)], axis=0) * 0.9
    for side in (0, 1):
        outline = points()[mesh.EYES[side]].astype(np.int32)
        cv2.fillPoly(photo, [outline], skin.tolist())
        cv2.polylines(photo, [outline], True, skin.tolist(), 9)
        cv2.polylines(photo, [points()[mesh.LOWER_LIDS[side]].astype(np.int32)], False, (60, 40, 35), 2)
    return cv2.GaussianBlur(photo, (0, 0), 1)


def tilted(photo, degrees):
    return cv2.warpAffine(photo, cv2.getRotationMatrix2D((210, 210), degrees, 1), photo.shape[1::-1])


def film(path, frames):
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 25, frames[0].shape[1::-1])
    for frame in frames:
        writer.write(cv2.cvtColor(frame, cv2.COLOR_RGB2BGR))
    writer.release()
    return path
