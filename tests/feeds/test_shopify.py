from decimal import Decimal

import pytest

from swatchery.feeds import read_feed

OLDER = (
    "Handle,Title,Body (HTML),Option1 Name,Option1 Value,Option2 Name,Option2 Value,"
    "Variant SKU,Variant Price,Variant Inventory Qty,Image Src,Variant Image\n"
)
NEWER = (
    "URL handle,Title,Description,Option1 name,Option1 value,Option2 name,Option2 value,"
    "SKU,Price,Inventory quantity,Product image URL,Variant image URL\n"
)
ROWS = [
    "velvet,Velvet,<p>Soft</p>,Size,Full,Couleur,Ruby,V1,20.00,3,group.jpg,ruby.jpg\n",
    "velvet,,,,Mini,,Ruby,V2,9.00,0,ruby.jpg,\n",
    "velvet,,,,Full,,Plum,V3,,,,\n",
    "velvet,,,,,,,,,,box.jpg,\n",
    "balm,Balm,,Title,3 g,,,B1,5.00,1,balm.jpg,\n",
    "balm,,,,9 g,,,B2,8.00,1,open.jpg,\n",
]


@pytest.mark.parametrize("header", [OLDER, NEWER])
@pytest.mark.parametrize("rows", [ROWS, ROWS[::-1]], ids=["as exported", "sorted another way"])
def test_each_shade_gets_only_its_own_photos(save, header, rows):
    feed = read_feed(save(header + "".join(rows)))
    by_sku = {getattr(item, "sku", None): item for item in feed}
    assert feed.kind == "shopify-csv"
    assert by_sku["V1"].images == by_sku["V2"].images == ("ruby.jpg",)
    plum, mini = by_sku["V3"], by_sku["V2"]
    assert (plum.shade_name, plum.images, plum.price, plum.in_stock) == ("Plum", (), None, None)
    assert "no photo is tied" in plum.notes[0]
    assert (mini.title, mini.description, mini.price, mini.in_stock) == ("Velvet", "Soft", 9, False)
    assert set(by_sku["B1"].images) == set(by_sku["B2"].images) == {"balm.jpg", "open.jpg"}
    assert by_sku["B1"].shade_name == ""
    assert not by_sku[None].is_fault


def test_metafields_are_found_by_key_and_drafts_are_marked(read):
    (listing,) = read(
        "Handle,Title,Option1 Name,Option1 Value,Status,Farbe (product.metafields.shopify.color-pattern),"
        "Effekt (product.metafields.shopify.cosmetic-finish)\n"
        "tint,Tint,Title,Default Title,draft,rosa,matte\n"
    )
    assert (listing.shade_name, listing.finish, listing.published, listing.in_stock) == (
        "rosa",
        "matte",
        False,
        False,
    )


def test_products_json(read):
    product = {
        "handle": "velvet",
        "title": "Velvet",
        "options": [{"name": "Shade"}],
        "images": [{"src": "https://x.test/all.jpg"}, {"src": "https://x.test/ruby.jpg", "variant_ids": [1]}],
        "variants": [
            {"id": 1, "option1": "Ruby", "price": "12.00", "available": True},
            {"id": 2, "option1": "Plum", "price": "13.00", "available": False},
        ],
    }
    ruby, plum = read({"products": [product]})
    assert (ruby.images, ruby.price, ruby.in_stock) == (("https://x.test/ruby.jpg",), 12, True)
    assert (plum.images, plum.shade_name, plum.in_stock) == ((), "Plum", False)
    product["variants"][1]["option1"] = "Damson"
    assert read({"product": product})[1].sku == plum.sku


def test_the_theme_api_counts_in_cents(read):
    variant = {"id": 1, "sku": "T", "option1": "Default Title", "price": 1250}
    product = {
        "handle": "t",
        "title": "Tint",
        "options": ["Title"],
        "images": ["//x.test/a.jpg"],
        "url": "/t",
    }
    (listing,) = read(product | {"variants": [variant]})
    assert (listing.price, listing.images, listing.notes) == (Decimal("12.50"), ("https://x.test/a.jpg",), ())
