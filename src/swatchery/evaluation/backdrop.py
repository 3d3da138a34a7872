"""Masking a studio backdrop, which two garments shot on one day share and which would give a pair away."""

import cv2
import numpy as np

from swatchery.clothes.describe.view import outlines
from swatchery.images.load import Pixels


def without_backdrop(rgb: Pixels, fill: int = 255) -> Pixels:
    """All that lies outside the garment's outline becomes the grey level `fill`."""
    closed = cv2.morphologyEx(outlines(rgb).view(np.uint8), cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8))
    contours = cv2.findContours(closed, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    if not contours:
        return rgb
    outline = max(contours, key=lambda contour: cv2.contourArea(cv2.convexHull(contour)))
    if cv2.contourArea(outline) < 0.6 * cv2.contourArea(hull := cv2.convexHull(outline)):
        outline = hull  # pale cloth leaves gaps in its outline
    inside = cv2.drawContours(np.zeros_like(closed), [outline], -1, (1,), cv2.FILLED)
    inside = cv2.erode(inside, np.ones((5, 5), np.uint8))
    return np.where(inside[..., None] > 0, rgb, np.uint8(fill))
