import csv
import io
import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from swatchery.errors import FeedError
from swatchery.feeds import Listing, read_feed
from swatchery.feeds.prices import read_price

HEADERS = [
    ["sku", "title", "shade", "hex", "image", "price"],
    ["Handle", "Title", "Option1 Value", "Variant SKU", "Image Src", "Variant Price"],
    ["ID", "Type", "SKU", "Name", "Parent", "Regular price"],
]
WORDS = st.sampled_from(
    ["", "a", "b", "id:a", "variable", "variation", "simple", "#a0123c", "1,199", "a.jpg"]
)
KEYS = st.sampled_from(
    [
        *("id", "sku", "title", "name", "handle", "variants", "options", "images", "price", "prices", "type"),
        *("permalink", "variations", "attributes", "terms", "parent", "shades", "status"),
    ]
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | WORDS | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=8,
)


@pytest.fixture(scope="module")
def items_of(tmp_path_factory):
    path = tmp_path_factory.mktemp("properties") / "feed"

    def items_of(content):
        path.write_bytes(content)
        return list(read_feed(path))

    return items_of


def table(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def assert_accounts_for(items, rows):
    assert {row for item in items for row in item.rows} == set(rows)
    skus = [item.sku for item in items if isinstance(item, Listing)]
    assert all(skus)
    assert len(set(skus)) == len(skus)


@pytest.mark.parametrize("header", HEADERS)
@given(rows=st.lists(st.tuples(*[WORDS | st.text('ab ,;"\n<é', max_size=4)] * 6), max_size=8), data=st.data())
def test_every_row_is_accounted_for(items_of, header, rows, data):
    items = items_of(table([header, *rows], data.draw(st.sampled_from(",;\t"))))
    assert_accounts_for(items, (number for number, row in enumerate(rows, 2) if "".join(row).strip()))


@pytest.mark.parametrize(
    "marks", [{"title": "t"}, {"handle": "h", "variants": []}, {"permalink": "", "prices": 0}]
)
@given(items=st.lists(st.dictionaries(KEYS, JSON, max_size=6), max_size=4))
def test_json_of_any_shape_is_accounted_for(items_of, marks, items):
    content = json.dumps([marks, *(marks | item for item in items)]).encode()
    assert_accounts_for(items_of(content), range(1, len(items) + 2))


@given(
    rows=st.lists(
        st.tuples(
            *[st.sampled_from(cells) for cells in (["", "A"], "TU", ["", "Ruby"], ["", "#111", "#222"])]
        ),
        unique=True,
    ),
    data=st.data(),
)
def test_skus_outlast_reordering_and_new_prices(items_of, rows, data):
    def skus(rows):
        priced = [(*row, "", data.draw(st.integers(1, 99))) for row in rows]
        listings = items_of(table([HEADERS[0], *priced]))
        return {rows[listing.rows[0] - 2]: listing.sku for listing in listings}

    assert skus(rows) == skus(data.draw(st.permutations(rows)))


@given(
    start=st.sampled_from([b"", b"sku,title\n", b'[{"title":', b"<rss><item>"]), rest=st.binary(max_size=60)
)
def test_any_bytes_give_listings_or_a_feed_error(items_of, start, rest):
    with suppress(FeedError):
        assert all(item.rows for item in items_of(start + rest))


@given(amount=st.decimals(0, 10**7, places=2), marks=st.sampled_from([",.", ".,", " ,", "'."]))
def test_prices_read_back_in_any_convention(amount, marks):
    assert read_price(f"{amount:,} €".translate(str.maketrans(",.", marks))) == (amount, "EUR")
