from decimal import Decimal

import pytest

from tests.shop import BLUE, GOLD, RED, photo_bytes

EXPORT = {"title": "Velvet Lipstick", "brand": "Ours", "price": "5 EUR", "stock": "0", "finish": "gloss"}


def ingest_as(shop, name, *rows):
    shop.feed = shop.folder / name
    shop.feed.parent.mkdir(exist_ok=True)
    return shop.ingest(*rows)


def ingest_text(shop, name, text):
    (shop.folder / name).parent.mkdir(exist_ok=True)
    (shop.folder / name).write_text(text)
    return ingest_as(shop, name)


def test_a_sheet_of_colours_adds_to_an_export_and_outlives_it(shop):
    ingest_as(shop, "export.csv", EXPORT | {"image": shop.photo("a.png", RED)})
    before = shop.catalog.listing("A")
    ingest_text(shop, "elsewhere/colours.csv", f"sku,hex\nA,{BLUE}\n")
    after = shop.catalog.listing("A")
    for name in ("title", "brand", "product_id", "price", "currency", "in_stock", "image"):
        assert getattr(after, name) == getattr(before, name)
    assert (after.shades[0].color, after.shades[0].finish, after.flags) == (
        BLUE,
        "gloss",
        ("color_disagrees",),
    )
    for name in ("export.csv", "export.csv", "elsewhere/colours.csv", "export.csv"):
        assert ingest_as(shop, name).unchanged == 1
    assert len(shop.reader.calls) == 1
    ingest_text(shop, "elsewhere/colours.csv", "sku,hex,image\nA,,a.png\n")
    assert shop.catalog.store.dossier("A").statement.colors == ()


@pytest.mark.parametrize("photos_first", [False, True])
def test_a_folder_of_photos_named_by_sku_joins_an_export(shop, photos_first):
    (shop.folder / "photos").mkdir()
    (shop.folder / "photos/A.png").write_bytes(photo_bytes(RED))
    if photos_first:
        ingest_as(shop, "photos")
    ingest_as(shop, "export.csv", EXPORT | {"image": ""})
    for name in ("photos", "export.csv"):
        ingest_as(shop, name)
        listing = shop.catalog.listing("A")
        assert (listing.title, listing.price, shop.colors()) == ("Velvet Lipstick", Decimal(5), [RED])


def test_a_newer_export_under_another_name_empties_and_replaces(shop):
    ingest_as(shop, "may.csv", EXPORT | {"hex": RED})
    (outcome,) = ingest_as(shop, "june.csv", EXPORT | {"hex": GOLD, "price": ""}).outcomes
    assert (shop.colors(), shop.catalog.listing("A").price) == ([GOLD], None)
    assert outcome.notes == (f"Replaces {RED}, stated in {shop.folder / 'may.csv'}.",)
    assert ingest_as(shop, "june.csv", EXPORT | {"hex": RED}).outcomes[0].notes == ()


def test_without_brands_an_unrelated_title_does_not_take_a_sku(shop):
    ingest_as(shop, "lips.csv", {"title": "Velvet Lipstick", "hex": RED})
    assert ingest_as(shop, "cheeks.csv", {"title": "Powder Blush", "hex": BLUE}).rejected_rows == 1
    assert shop.colors() == [RED]
    assert ingest_as(shop, "lips2.csv", {"title": "Satin Lipstick", "hex": BLUE}).updated == 1
