from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from swatchery import ImageError, InputError, Material, NotFoundError, Status
from swatchery.store.correction import Correction, enter
from swatchery.store.dossier import Dossier, Pan, Photo, Reading, Statement
from swatchery.store.settle import settle
from tests.shop import BLUE, GOLD, PINK, RED, pan_box

FIXED = "#123456"


@pytest.fixture
def palette(shop):
    shop.ingest({"title": "Eyeshadow Palette", "image": shop.photo("a.png", RED, PINK, BLUE)})
    return shop


def upgrade(shop, alter=list):
    shop.reader.version, shop.reader.alter = shop.reader.version + "+", alter
    assert shop.ingest(reread=True).read == 1
    return shop.catalog.listing("A")


@given(st.permutations(range(6)), st.integers(0, 5), st.floats(-0.015, 0.015))
def test_a_correction_follows_its_pan_in_any_order_even_among_twins(order, target, shift):
    photo = Photo("a", "/a", digest="1")

    def reading(indices, shift):
        boxes = [pan_box(index, 6) for index in indices]
        pans = [Pan(Material(RED), (x0 + shift, y0, x1 + shift, y1), 1, 1, 1) for x0, y0, x1, y1 in boxes]
        return Reading("", "m", Status.OK, photo=photo, pans=tuple(pans))

    dossier = Dossier("A", "feed", Statement("Palette"), (photo,), reading(range(6), 0))
    dossier = enter(dossier, Correction(shade=target, color=FIXED))
    shades = settle(replace(dossier, reading=reading(order, shift))).shades
    assert [shade.color for shade in shades] == [FIXED if index == target else RED for index in order]


def test_every_kind_of_value_survives_a_new_model_and_a_new_price(palette):
    values = {"color": FIXED, "finish": "glitter", "sparkle_color": GOLD, "coverage": 0.5}
    palette.catalog.correct("A", shade=0, format="cream", category="blush", **values)
    upgrade(palette, reversed)
    palette.ingest({"title": "Eyeshadow Palette", "image": "a.png", "price": "9"})
    listing = palette.catalog.listing("A")
    assert (listing.format, listing.category, listing.price) == ("cream", "blush", 9)
    assert listing.origins["category"].measured == "eyeshadow"
    assert listing.shades[2].material == Material(**values)
    assert listing.shades[2].origins["color"].model_version == "one+"


def test_a_corrected_pan_stays_when_a_model_misses_it(palette):
    palette.catalog.correct("A", shade=1, finish="shimmer")
    listing = upgrade(palette, lambda shades: shades[::2])
    assert [(shade.color, shade.finish) for shade in listing.shades] == [
        (RED, "matte"),
        (PINK, "shimmer"),
        (BLUE, "matte"),
    ]


def test_a_deleted_pan_stays_deleted(palette):
    palette.catalog.correct("A", shade=0, delete=True)
    palette.catalog.correct("A", shade=0, color=FIXED)
    upgrade(palette, reversed)
    assert palette.colors() == [BLUE, FIXED]


def test_an_added_pan_is_measured_and_not_doubled_when_a_model_finds_it(palette):
    upgrade(palette, lambda shades: shades[::2])
    listing = palette.catalog.correct("A", add=True, box=pan_box(1, 3), finish="metallic")
    assert palette.colors() == [RED, PINK, BLUE]
    assert listing.shades[1].origins["color"].origin == "measured"
    assert [shade.finish for shade in upgrade(palette).shades] == ["matte", "metallic", "matte"]


def test_a_shade_added_by_colour_replaces_no_neighbour_and_can_be_removed(palette):
    palette.catalog.correct("A", add=True, color="#b01031")
    assert palette.colors() == [RED, PINK, BLUE, "#b01031"]
    palette.catalog.correct("A", shade=3, delete=True)
    assert palette.colors() == [RED, PINK, BLUE]


def test_a_moved_pan_takes_the_colour_in_its_new_place(palette):
    upgrade(palette, lambda shades: shades[:2])
    listing = palette.catalog.correct("A", shade=1, box=pan_box(2, 3))
    assert (palette.colors(), listing.shades[1].origins["box"].measured) == ([RED, BLUE], pan_box(1, 3))
    assert upgrade(palette, lambda shades: shades[:2]).shades[1].box == pan_box(2, 3)


def test_accepting_fixes_the_shades_until_the_photo_changes(palette):
    upgrade(palette, lambda shades: shades[:2])
    palette.catalog.correct("A", accept=True)
    upgrade(palette, lambda shades: [replace(shade, material=Material(GOLD)) for shade in shades])
    assert (palette.colors(), palette.catalog.review_queue()) == ([RED, PINK], [])
    palette.photo("a.png", GOLD, BLUE)
    palette.ingest()
    assert palette.colors() == [RED, PINK]
    assert [listing.flags for listing in palette.catalog.review_queue()] == [("changed_since_review",)]
    palette.reader.alter = list
    palette.catalog.correct("A", accept=True)
    assert palette.catalog.review_queue() == []


def test_in_a_new_photo_a_pan_is_known_by_its_colour(palette):
    palette.catalog.correct("A", shade=0, color=FIXED)
    palette.photo("a.png", BLUE, PINK, "#b21232")
    palette.ingest()
    assert palette.colors() == [BLUE, PINK, FIXED]


def test_a_stated_shades_correction_follows_it_when_the_feed_reorders(shop):
    shop.ingest({"title": "Eyeshadow Duo", "hex": f"{RED}, {BLUE}"})
    shop.catalog.correct("A", shade=0, color=FIXED)
    shop.ingest({"title": "Eyeshadow Duo", "hex": f"{BLUE}, {RED}"})
    assert shop.colors() == [BLUE, FIXED]


def test_choosing_the_best_image_reads_it_and_holds(shop):
    images = [shop.photo("a.png", RED), shop.photo("b.png", BLUE, sure=0.5)]
    shop.ingest({"images": ",".join(images)})
    listing = shop.catalog.correct("A", best_image=1)
    assert (shop.colors(), listing.best_image, listing.origins["best_image"].measured) == ([BLUE], 1, 0)
    assert shop.ingest({"images": "b.png,a.png"}).read == 0
    listing = upgrade(shop)
    assert (shop.colors(), listing.best_image, listing.origins["best_image"].origin) == (
        [BLUE],
        0,
        "corrected",
    )
    assert shop.catalog.photo("A") == (shop.folder / "b.png").read_bytes()
    shop.catalog.correct("A", reset=True)
    assert (shop.colors(), list(shop.catalog.store.corrected())) == ([RED], [])


def test_choosing_an_image_that_is_gone_changes_nothing(shop):
    shop.ingest({"images": f"{shop.photo('a.png', RED)},gone.png"})
    before = shop.catalog.listing("A")
    with pytest.raises(ImageError, match="nothing was changed"):
        shop.catalog.correct("A", best_image=1)
    assert shop.catalog.listing("A") == before


def test_a_category_overrules_the_title_screen(shop):
    assert shop.ingest({"title": "Lip Kit", "image": shop.photo("a.png", RED)}).statuses["unsupported"] == 1
    assert shop.catalog.correct("A", category="lipstick").status == "ok"
    assert (shop.reader.calls[0]["title"], shop.reader.calls[0]["category"]) == ("", "lipstick")
    assert (shop.ingest().unchanged, shop.colors(), len(shop.reader.calls)) == (1, [RED], 1)


def test_a_correction_made_during_an_ingest_is_kept(palette):
    def correct_meanwhile(shades):
        palette.catalog.correct("A", shade=0, color=FIXED)
        return shades

    assert upgrade(palette, correct_meanwhile).shades[0].color == FIXED


def test_corrections_keep_what_training_needs(palette):
    palette.catalog.correct("A", shade=2, color=FIXED)
    ((dossier, listing),) = palette.catalog.store.corrected()
    (edit,) = dossier.corrections.shades
    assert (edit.color, edit.base.color, edit.base.box) == (FIXED, BLUE, pan_box(2, 3))
    assert edit.photo.location == listing.image == str((palette.folder / "a.png").resolve())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({}, "Nothing to correct"),
        ({"color": RED}, "say which"),
        ({"shade": 3, "color": RED}, "no such shade"),
        ({"shade": -1, "delete": True}, "no such shade"),
        ({"shade": 0, "color": "reddish"}, "not a hex"),
        ({"shade": 0, "finish": "wet"}, "use one of"),
        ({"shade": 0, "coverage": float("nan")}, "from 0"),
        ({"shade": 0, "box": (10, 10, 50, 50)}, "not a box"),
        ({"shade": 0, "delete": True, "color": RED}, "one or the other"),
        ({"add": True}, "colour or its box"),
        ({"best_image": 1}, "no such image"),
        ({"best_image": 0, "accept": True}, "afresh"),
        ({"format": "cream", "category": "soap"}, "use one of"),
    ],
)
def test_a_bad_correction_is_explained_and_changes_nothing(palette, arguments, message):
    before = palette.catalog.store.dossier("A")
    with pytest.raises(InputError, match=message):
        palette.catalog.correct("A", **arguments)
    assert palette.catalog.store.dossier("A") == before


def test_an_unknown_sku_is_not_found(palette):
    with pytest.raises(NotFoundError, match="'Z'"):
        palette.catalog.correct("Z", accept=True)


def test_accepting_cannot_hide_the_shades_of_a_listing_whose_title_is_then_mended(shop):
    shop.ingest({"title": "Lipstick Kit", "hex": RED})
    with pytest.raises(InputError, match="unsupported"):
        shop.catalog.correct("A", accept=True)
    shop.ingest({"title": "Lipstick", "hex": RED})
    assert shop.colors() == [RED]
