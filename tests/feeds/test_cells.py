from decimal import Decimal

import pytest

from swatchery.errors import InputError
from swatchery.feeds.cells import one_line, plain_text, read_images, read_link, read_stock
from swatchery.feeds.prices import read_price
from swatchery.feeds.stated_colors import is_color_code, read_colors


@pytest.mark.parametrize(
    ("text", "hint", "amount", "currency"),
    [
        ("12.00 USD", "", "12.00", "USD"),
        ("12,50 €", "", "12.50", "EUR"),
        ("1.234,50", "Preis (EUR)", "1234.50", "EUR"),
        ("1,234.50", "price_usd", "1234.50", "USD"),
        ("1\u202f234,5 zł", "", "1234.5", "PLN"),
        ("CHF 1'234.50", "", "1234.50", "CHF"),
        ("1,199", "Price (₹)", "1199", "INR"),
        ("Rs. 1,00,000", "INR", "100000", "INR"),
        ("Rp 25.000", "", "25000", "IDR"),
        ("12.500 KWD", "", "12.500", "KWD"),
        ("$9", "", "9", "$"),
        ("$.99", "CAD", "0.99", "CAD"),
        ("１２．５", "Variant Price", "12.5", None),
        ("0.125", "Regular price", "0.125", None),
        ("12,-", "Цена", "12", None),
    ],
)
def test_prices(text, hint, amount, currency):
    assert read_price(text, hint) == (Decimal(amount), currency)


@pytest.mark.parametrize("text", ["1.234", "1,234", "1.234 EUR", "$1.234"])
def test_a_price_that_could_be_thousands_or_decimals_is_not_guessed(text):
    with pytest.raises(InputError, match="could mean 1234 or just over 1"):
        read_price(text)


@pytest.mark.parametrize(
    "text", ["10-20", "2 for 30", "-5", "-$5", "#DIV/0!", "20%", "ask", "1.2.3", "1E+03"]
)
def test_what_is_not_one_amount_is_no_price(text):
    with pytest.raises(InputError, match="not one amount"):
        read_price(text)


@pytest.mark.parametrize(
    ("text", "colors"),
    [
        ("A0123C", ["#a0123c"]),
        ("12345", ["#012345"]),
        ("0", ["#000000"]),
        ("123456.0", ["#123456"]),
        ("0xA0123C", ["#a0123c"]),
        ("#a0123cff", ["#a0123c"]),
        ("rgb(160, 18, 60)", ["#a0123c"]),
        ("160,18,60", ["#a0123c"]),
        ("#fff, rgb(0 0 1) | 102030", ["#ffffff", "#000001", "#102030"]),
    ],
)
def test_stated_colors(text, colors):
    assert list(read_colors(text)) == colors


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("123", "could mean #000123"),
        ("1.23E+47", "spreadsheet"),
        ("#12345", "not a hex"),
        ("rgb(300,0,0)", "not a"),
    ],
)
def test_doubtful_colors_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_colors(text)


def test_shade_names_are_not_codes():
    assert not any(map(is_color_code, ["Ruby", "120", "#120", "Bad", "Facade", "01 Red", "#12"]))
    assert all(map(is_color_code, ["#000", "a0123c", "rgb(1,2,3)", "#a0123c, #ffffff"]))


@pytest.mark.parametrize(
    ("cell", "images"),
    [
        ("a.jpg|b.jpg\nc.PNG, d.webp;e.jpg", ["a.jpg", "b.jpg", "c.PNG", "d.webp", "e.jpg"]),
        (
            "https://x.test/w_9,h_9/a,https://x.test/b?c=1,2",
            ["https://x.test/w_9,h_9/a", "https://x.test/b?c=1,2"],
        ),
        ("photos\\Red, matte.jpg", ["photos/Red, matte.jpg"]),
        ("['a.jpg', 'b.jpg', 'a.jpg']", ["a.jpg", "b.jpg"]),
        ("//x.test/a.jpg", ["https://x.test/a.jpg"]),
        ("N/A", []),
    ],
)
def test_images(cell, images):
    assert list(read_images(cell)) == images


def test_stock():
    assert all(map(read_stock, ["5", "1,200", "In_Stock", "TRUE", "https://schema.org/InStock"]))
    assert not any(map(read_stock, ["0", "0.0", "-2", "outofstock", "Sold out", "preorder"]))
    with pytest.raises(InputError, match="ask us"):
        read_stock("ask us")


def test_only_web_links_are_kept():
    assert read_link("www.shop.test/a b") == "https://www.shop.test/a%20b"
    for link in ("javascript:alert(1)//http://a", "file:///a", "/products/a"):
        with pytest.raises(InputError, match="http"):
            read_link(link)


def test_text_becomes_plain():
    markup = "<style>p{}</style><p>Sh<b>eer</b>&nbsp;&amp; soft</p><ul><li>Vegan</li><li>5 &lt; 6</li></ul>"
    assert plain_text(markup) == "Sheer & soft Vegan 5 < 6"
    assert plain_text("&lt;p&gt;Escaped&lt;/p&gt;") == "Escaped"
    assert one_line("\x1b[32m<b>Love</b> <3\x00\n R&B &#8211;\ud800") == "Love <3 R&B –"
