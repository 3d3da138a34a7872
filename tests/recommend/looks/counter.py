"""A makeup counter with a shade for nearly every colour, unwearable ones included."""

from itertools import product

from swatchery.color.spaces import hex_to_lab, lab_to_hex, lab_to_lch, lch_to_lab
from tests.recommend.stock import listing


def lch(match):
    return lab_to_lch(hex_to_lab(match.material.color))


def color(lightness, chroma, hue):
    return lab_to_hex(lch_to_lab([lightness, chroma, hue]))


def everything():
    hues = [*range(0, 100, 12), *range(110, 360, 22)]
    for kind, finishes, chromas in (
        ("lipstick", ["satin"], [0, 24, 36, 50, 68]),
        ("blush", ["matte"], [30, 48]),
        ("eyeshadow", ["matte", "shimmer"], [0, 14, 28, 44]),
    ):
        colors = sorted({color(*each) for each in product(range(16, 88, 10), chromas, hues)})
        for index, (code, finish) in enumerate(product(colors, finishes)):
            yield listing(f"{kind}-{index}", code, category=kind, finish=finish, in_stock=index % 7 != 0)


def few():
    return [
        listing("nude", "#a5655a"),
        listing("red", "#b3182b"),
        listing("berry", "#8a2a45", finish="satin"),
        listing("gloss", "#b05a68", category="lipgloss", finish="gloss"),
        listing("green", "#1f7a48"),
        listing("blue", "#2a48a8"),
        listing("palette", "#2a48a8", "#d8b48e", "#8a6f64", "#5c3b2b", "#f4efe8", category="eyeshadow"),
        listing("gold", "#cba052", category="eyeshadow", finish="shimmer"),
        listing("blush", "#c4626c", category="blush"),
    ]
