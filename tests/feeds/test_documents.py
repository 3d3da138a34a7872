import pytest

from swatchery.errors import FeedError
from swatchery.feeds import read_feed

G = 'xmlns:g="http://base.google.com/ns/1.0"'
TAGS = """<g:id>A</g:id><title>Tint</title><g:color>Ruby</g:color><g:price>12.00 USD</g:price>
<g:image_link>https://x.test/a.jpg</g:image_link><g:availability>in_stock</g:availability>
<g:additional_image_link>https://x.test/b.jpg</g:additional_image_link>
<g:additional_image_link>https://x.test/c.jpg</g:additional_image_link>
<g:shipping><g:price>4 USD</g:price></g:shipping>"""
RSS = f'\n<?xml version="1.0"?><rss {G}><channel><item>{TAGS}<link>https://s.test/a</link></item></channel></rss>'
ATOM = (
    f'<feed xmlns="http://www.w3.org/2005/Atom" {G}>'
    f'<entry><id>tag:1</id>{TAGS}<link href="https://s.test/a"/></entry></feed>'
)
TEXT = (
    "id\ttitle\tcolor\tprice\tadditional_image_link\timage_link\tavailability\tlink\n"
    "A\tTint\tRuby\t12.00 USD\thttps://x.test/b.jpg,https://x.test/c.jpg\thttps://x.test/a.jpg\tin stock\t"
    "https://s.test/a\n"
)


@pytest.mark.parametrize(
    ("content", "kind"), [(RSS, "google-xml"), (ATOM, "google-xml"), (TEXT, "google-text")]
)
def test_google(save, content, kind):
    feed = read_feed(save(content))
    (one,) = feed
    assert (feed.kind, one.sku, one.shade_name, one.price, one.currency) == (kind, "A", "Ruby", 12, "USD")
    assert (one.in_stock, one.link) == (True, "https://s.test/a")
    assert one.images == tuple(f"https://x.test/{name}.jpg" for name in "abc")


def test_a_photo_given_for_several_shades_shows_none_of_them(read):
    ruby, plum = read(
        "id,item_group_id,title,color,image_link,additional_image_link\n"
        "A,g,Tint Ruby,Ruby,ruby.jpg,all.jpg\nB,g,Tint Plum,Plum,all.jpg,\n"
    )
    assert (ruby.images, plum.images) == (("ruby.jpg",), ())


def test_a_sale_price_counts_only_while_the_sale_runs(read):
    listings = read(
        "id,title,price,sale_price,sale_price_effective_date\nA,a,9,5,\n"
        "B,b,9,5,2001-01-01T00:00Z/2001-02-01T00:00Z\nC,c,9,5,2001-01-01T00:00Z/2999-01-01T00:00Z\n"
    )
    assert [listing.price for listing in listings] == [5, 9, 5]


def test_json_lines_survive_a_bad_line(save):
    feed = read_feed(
        save('# export\n{"sku": 1.0, "name": "Tint", "images": ["a", "b"]}\n\n{oops\n{"title": "B"}')
    )
    comment, tint, bad, last = feed
    assert (feed.kind, tint.sku, tint.images) == ("jsonl", "1", ("a", "b"))
    assert (comment.rows, bad.rows, bad.is_fault, last.rows) == ((1,), (4,), True, (5,))


def test_a_json_array_with_nested_shades(read):
    shades = [{"name": "Ruby", "hex": "a0123c"}, {"name": "Plum", "hex": "502040"}]
    listings = read([{"title": "Tint", "price": {"amount": 9.5, "currency": "EUR"}, "shades": shades}, 7])
    assert [(one.title, one.shade_name, one.colors, one.price, one.currency) for one in listings] == [
        ("Tint", "Ruby", ("#a0123c",), 9.5, "EUR"),
        ("Tint", "Plum", ("#502040",), 9.5, "EUR"),
    ]


@pytest.mark.parametrize("content", ["[]", '{"products": []}', "<rss><channel/></rss>", "sku,title\n"])
def test_an_empty_shop(save, content):
    assert list(read_feed(save(content))) == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (RSS[:-20], "cut short"),
        ('[{"title": "A"}, {"title": "B"}', "cut short"),
        ('{"title": "A"}\n{"title": "B', "cut short"),
        ('<!DOCTYPE r [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><rss><item>&b;</item></rss>', "entities"),
        ("[" * 100_000, "levels deep"),
        ("<a>" * 100_000, "levels deep"),
        ("<urlset><url/></urlset>", "no <item>"),
        ('{"errors": "Not Found"}', "no column for a title"),
    ],
    ids=range(8),
)
def test_an_unreadable_document_names_the_cause(read, content, cause):
    with pytest.raises(FeedError, match=cause):
        read(content)
