from decimal import Decimal

import pytest

from swatchery.feeds import read_feed

ROWS = (
    '11,variation,V1,Velvet - Ruby,"9,5",12,1,,ruby.jpg,VEL,Colour,Ruby\n'
    '20,"simple, virtual",,Balm,,5,0,"Lips\\, care","a.jpg, b.jpg",,Skin type,Dry\n'
    '10,variable,VEL,Velvet,,,1,Lips,all.jpg,,Colour,"Ruby, Plum\\, deep"\n'
    '12,variation,,Velvet - Plum,,13,0,,,id:10,Colour,"Plum\\, deep"\n'
)


@pytest.mark.parametrize(
    "header",
    [
        "ID,Type,SKU,Name,Sale price,Regular price,In stock?,Categories,Images,Parent,"
        "Attribute 1 name,Attribute 1 value(s)",
        "ID,Typ,Artikelnummer,Name,Angebotspreis,Regulärer Preis,Vorrätig?,Kategorien,Bilder,"
        "Übergeordnetes Produkt,Attribut 1 Name,Attribut 1 Wert(e)",
        "ID,Type,UGS,Nom,Tarif promo,Tarif régulier,En stock ?,Catégories,Images,Parent,"
        "Nom de l’attribut 1,Valeur(s) de l’attribut 1",
    ],
)
def test_variations_find_their_parent(save, header):
    feed = read_feed(save(f"{header}\n{ROWS}"))
    ruby, plum, parent, balm = feed
    assert feed.kind == "woocommerce-csv"
    assert (ruby.sku, ruby.title, ruby.product_type, ruby.images) == ("V1", "Velvet", "Lips", ("ruby.jpg",))
    assert ruby.price == Decimal("9.5")
    assert (plum.shade_name, plum.images, plum.in_stock) == ("Plum, deep", (), False)
    assert plum.product_id == ruby.product_id
    assert (parent.rows, parent.is_fault) == ((4,), False)
    assert (balm.product_type, balm.shade_name, balm.images) == ("Lips, care", "", ("a.jpg", "b.jpg"))


def test_store_api(read):
    prices = {"price": "1250", "currency_code": "KWD", "currency_minor_unit": 3}
    shared = {
        "permalink": "https://shop.test/v",
        "prices": prices,
        "images": [{"src": "https://x.test/all.jpg"}],
    }
    terms = [{"name": "Ruby Red", "slug": "ruby"}, {"name": "Plum", "slug": "plum"}]
    parent = shared | {
        "id": 1,
        "type": "variable",
        "name": "Lip &amp; Cheek",
        "attributes": [{"name": "Shade", "terms": terms}],
        "variations": [
            {"id": 2, "attributes": [{"name": "Shade", "value": "ruby"}]},
            {"id": 3, "attributes": [{"name": "Shade", "value": "plum"}]},
        ],
    }
    ruby, plum = read([parent])
    assert (ruby.title, ruby.shade_name, ruby.images) == ("Lip & Cheek", "Ruby Red", ())
    assert (ruby.price, ruby.currency, ruby.link) == (Decimal("1.25"), "KWD", "https://shop.test/v")

    variation = shared | {"id": 3, "parent": 1, "type": "variation", "variation": "Shade: Plum"}
    given, _ = read([variation | {"images": [{"src": "https://x.test/plum.jpg"}]}, parent])
    assert (given.sku, given.images) == (plum.sku, ("https://x.test/plum.jpg",))
    # A variation with no photo is served with its parent's.
    assert [one.images for one in read([variation, parent])] == [(), ()]


def test_rest_api(read):
    parent = {
        "id": 1,
        "type": "variable",
        "name": "Velvet",
        "permalink": "https://shop.test/v",
        "price": "12",
        "stock_status": "outofstock",
        "attributes": [{"name": "Color", "options": ["Ruby", "Plum"]}],
        "variations": [2, 3],
    }
    assert [(one.shade_name, one.price, one.in_stock) for one in read([parent])] == [
        ("Ruby", 12, False),
        ("Plum", 12, False),
    ]
    variation = {
        "id": 2,
        "parent_id": 1,
        "sku": "R",
        "permalink": "https://shop.test/v?c=ruby",
        "regular_price": "14",
        "image": {"src": "https://x.test/ruby.jpg"},
        "attributes": [{"name": "Color", "option": "Ruby"}],
    }
    (ruby,) = read([parent, variation])
    assert (ruby.sku, ruby.title, ruby.price, ruby.images) == (
        "R",
        "Velvet",
        14,
        ("https://x.test/ruby.jpg",),
    )
