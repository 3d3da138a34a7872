"""A small shop: each of eight lines has its own take on each of these shades."""

import csv

import numpy as np

from swatchery.color.spaces import hex_to_lab, lab_to_hex
from swatchery.recommend.lipstick.families import families
from tests.recommend.stock import listing

SHADES = {
    "nude": "#bf8474",
    "pink": "#e06c8d",
    "rose": "#b9767e",
    "mauve": "#a5697e",
    "coral": "#f46d5e",
    "red": "#c0182b",
    "berry": "#8f2650",
    "plum": "#5c2a4d",
    "brown": "#7d4637",
    "blue": "#2b66b0",
}
LINES = "ABCDEFGH"
FOUNDATIONS = {"pale-base": "#f5dfcd", "deep-base": "#7a5238"}
SURVEY_HEADER = [
    "Timestamp",
    "What is your date of birth?",
    "What is your skin complexion?",
    "What is your profession?",
    "How often do you use/ apply lipstick (Not lipgloss)?",
    "When/where do you usually apply lipstick?",
    "What shade(s) of lipstick would you prefer to wear for an official meeting/job interview?",
    "What shade(s) of lipstick would you prefer to wear for a “casual-day” hangout?",
    "What shade(s) of lipstick would you prefer to wear for a “club/lounge”?",
    "What shade(s) of lipstick would you prefer to wear for a regular day at “school/college/office”?",
]


def colors():
    """By SKU, such as `red-A`."""
    steps = np.array([[x, y, z] for x in (-1.6, 1.6) for y in (-1.6, 1.6) for z in (-1.6, 1.6)])
    return {
        f"{shade}-{line}": lab_to_hex(hex_to_lab(color) + step)
        for shade, color in SHADES.items()
        for line, step in zip(LINES, steps, strict=True)
    }


def listings():
    lipsticks = [
        listing(sku, color, title=f"Line {sku[-1]}", brand=f"Brand{sku[-1]}", product_id=sku[-1], price=20)
        for sku, color in colors().items()
    ]
    bases = [listing(sku, color, title="Base", category="foundation") for sku, color in FOUNDATIONS.items()]
    return [*lipsticks, *bases]


def family_of(advisor, picks):
    shelf = advisor.shelf
    return [families()[shelf.family[shelf.numbers[pick.sku]]] for pick in picks]


def write(path, *rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    return path
