from dataclasses import replace

import pytest

from swatchery import Material
from swatchery.store.records import Provenance
from tests.shop import BLUE, GOLD, PINK, RED, pan_box


def origins(record):
    return {name: source.origin for name, source in record.origins.items()}


def test_measured_values_carry_confidence_and_model(shop):
    shop.ingest({"image": shop.photo("a.png", RED, sure=0.7)})
    listing = shop.catalog.listing("A")
    (shade,) = listing.shades
    assert shade.origins["color"] == Provenance("measured", 0.7, RED, "one")
    assert origins(shade) == {
        "color": "measured",
        "finish": "measured",
        "box": "measured",
        "coverage": "default",
    }
    assert origins(listing) == {"category": "words", "format": "measured", "best_image": "measured"}
    assert (shade.box, listing.best_image, listing.confidence) == (pan_box(0, 1), 0, 0.7)


@pytest.mark.parametrize(
    ("cells", "finish", "origin"),
    [
        ({"title": "Matte Lipstick", "finish": "Metallic"}, "metallic", "stated"),
        ({"finish": "glossy"}, "gloss", "stated"),
        ({"title": "Matte Lipstick"}, "matte", "words"),
        ({"title": "Matte Lipstick", "finish": "zesty"}, "matte", "words"),
        ({"title": "Lip Gloss", "category": "lipgloss", "shade": "Satin Sheets"}, "gloss", "words"),
        ({"title": "Rouge", "category": "lipstick", "shade": "Glitter Bomb"}, "satin", "default"),
    ],
)
def test_a_finish_says_where_it_came_from(shop, cells, finish, origin):
    shop.ingest({"hex": RED, **cells})
    (shade,) = shop.catalog.listing("A").shades
    assert (shade.finish, shade.origins["finish"].origin) == (finish, origin)


def test_category_and_coverage_say_where_they_came_from(shop):
    shop.ingest({"hex": RED, "category": "Lipstick"}, {"hex": RED, "title": "Sheer Lip Gloss"})
    plain, sheer = shop.catalog.listings()
    assert (origins(plain)["category"], origins(plain.shades[0])["coverage"]) == ("stated", "default")
    assert (origins(sheer)["category"], origins(sheer.shades[0])["coverage"]) == ("words", "words")
    assert sheer.shades[0].coverage < 0.6 < plain.shades[0].coverage


def test_corrected_beats_stated_beats_measured(shop):
    shop.ingest({"image": shop.photo("a.png", RED), "hex": "#b21434", "format": "liquid"})
    listing = shop.catalog.listing("A")
    assert (shop.colors(), listing.flags) == (["#b21434"], ())
    assert listing.shades[0].origins["color"] == Provenance("stated", 1, RED, "one")
    assert (listing.format, listing.origins["format"].measured) == ("liquid", "stick")
    listing = shop.catalog.correct("A", color=PINK, format="cream")
    assert listing.shades[0].origins["color"] == Provenance("corrected", 1, RED, "one")
    assert (shop.colors(), listing.format) == ([PINK], "cream")


def test_a_palettes_stated_colours_meet_their_own_pans(shop):
    shop.ingest(
        {"title": "Eyeshadow Duo", "image": shop.photo("a.png", RED, BLUE), "hex": "#2242a2, #b21232"}
    )
    listing = shop.catalog.listing("A")
    assert ([shade.box for shade in listing.shades], listing.flags) == ([pan_box(1, 2), pan_box(0, 2)], ())


def test_a_smooth_finish_has_no_sparkle(shop):
    shop.reader.alter = lambda shades: [replace(shades[0], material=Material(RED, "glitter", GOLD))]
    shop.ingest({"image": shop.photo("a.png", RED)}, {"image": "a.png", "finish": "matte"})
    assert [listing.shades[0].sparkle_color for listing in shop.catalog.listings()] == [GOLD, None]


def test_the_queue_holds_the_flagged_then_the_doubtful(shop):
    shop.ingest(
        {"image": shop.photo("a.png", RED, sure=0.9)},
        {"image": shop.photo("b.png", RED, sure=0.2)},
        {"image": shop.photo("c.png", RED, sure=0.9), "hex": BLUE},
        {"image": shop.photo("d.png", sure=0.5)},
        {"hex": RED},
        {"image": shop.photo("f.png", RED, BLUE, sure=0.99), "hex": RED},
    )
    queue = shop.catalog.review_queue()
    assert [listing.sku for listing in queue] == list("CFBDA")
    assert [listing.flags for listing in queue[:3]] == [("color_disagrees",), ("count_disagrees",), ()]
    shop.catalog.correct("C", accept=True)
    shop.catalog.correct("B", color=PINK, finish="gloss")
    assert [listing.sku for listing in shop.catalog.review_queue(2, offset=1)] == list("DB")
