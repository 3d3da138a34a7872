import zipfile
from dataclasses import replace
from decimal import Decimal

import openpyxl
import pytest

from swatchery.errors import FeedError
from swatchery.feeds import Listing, SkippedRows, read_feed, read_table

CLEAN = "sku,title,shade,hex,price\n007,Rouge Crème,Café Brûlée,#012345,12.50\nB,Pro Filt’r,Rosé,#a0123c,9\n"


def without_rows(items):
    return [replace(item, rows=()) for item in items]


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize(
    "messy",
    [
        CLEAN.replace(",", ";").replace("12.50", "12,50"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\n,,,,\r\n\r\n"),
        CLEAN.replace(",", ", ").rstrip(),
        CLEAN.replace("#0", "").replace("#", "").replace("007", '"=""007"""'),
        CLEAN.replace("sku,title,shade,hex,price", "SKU,Product_Name,SHADE NAME,Hex Code,Price"),
        "sep=:\n" + CLEAN.replace(",", ":"),
        'Products; "autumn, 2026\nTitle\n\n\t\ufeff' + CLEAN,
    ],
)
def test_a_messy_file_reads_as_the_clean_one(read, messy):
    clean = read(CLEAN)
    assert [(one.sku, one.title, one.colors) for one in clean] == [
        ("007", "Rouge Crème", ("#012345",)),
        ("B", "Pro Filt’r", ("#a0123c",)),
    ]
    assert without_rows(read(messy)) == without_rows(clean)


@pytest.mark.parametrize("title", ["Mivo 👩‍🔬 ✅", "份啃脖姥", "Faë Lölü"])
def test_utf8_is_never_taken_for_a_code_page(read, title):
    assert read(f"sku,title\nA,{title}\n")[0].title == title


def test_a_code_page_is_found_far_into_the_file(read):
    filler = "".join(f"{n},Lipstick,{'x' * 3000}\n" for n in range(100))
    listings = read(f"sku,title,notes\n{filler}Z,Rouge à lèvres crème brûlée,\n".encode("cp1252"))
    assert listings[-1].title == "Rouge à lèvres crème brûlée"


def test_rows_are_numbered_as_a_spreadsheet_shows_them(read):
    listings = read('sep=,\nAutumn\nsku,title\nA,"Two\nlines"\n\nB,Gloss\n')
    assert [listing.rows for listing in listings] == [(3,), (5,)]


def test_bad_rows_spoil_only_themselves(save):
    text = 'sku,title,hex\nA,"Open,#111111\nB,Gloss,#222222\nC,Red, matte,#333333\n'
    text += 'D,"Big" Balm,#44\nE,,\nF,Tint,\n'
    items = {item.rows: item for item in read_feed(save(text))}
    assert "quote" in items[2,].reason
    assert items[3,].colors == ("#222222",)
    assert "4 cells" in items[4,].reason
    assert (items[5,].title, items[5,].colors) == ("Big Balm", ())
    assert "'#44' is not a hex" in items[5,].notes[0]
    assert "no title, photo or colour" in items[6,].reason
    assert items[7,].sku == "F"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        (CLEAN[:-14], "cut short: it ends in row 3"),
        (CLEAN + 'C,"Half a\ndescrip', "inside a quoted cell"),
        ("when,who\n1,2\n", "'when', 'who'.*--map"),
        (b"\x1f\x8b\x08\x00", "gzip"),
        (b"PK\x03\x04 and no more", "damaged"),
        ("<!DOCTYPE html><html>Log in", "web page"),
    ],
)
def test_an_unreadable_feed_names_the_cause(read, content, cause):
    with pytest.raises(FeedError, match=cause):
        read(content)


def test_a_missing_file(tmp_path):
    with pytest.raises(FeedError, match="No such file"):
        read_feed(tmp_path / "none.csv")


def test_mapping(read):
    text = "Nr,Title,Wat,Kind,Pic\n1,Mrs,Lipstick,lips,a.jpg\n"
    (listing,) = read(text, {"id": "nr", "title": "Wat", "type": "Kind", "image": "Pic"})
    assert (listing.sku, listing.title, listing.product_type, listing.images) == (
        "1",
        "Lipstick",
        "lips",
        ("a.jpg",),
    )
    with pytest.raises(FeedError, match="no column 'Name'"):
        read(text, {"title": "Name"})
    with pytest.raises(FeedError, match="no field called 'tittle'"):
        read(text, {"tittle": "Wat"})


def test_a_color_column_holds_codes_or_names(read):
    listings = read("title,colour,Image 1,Image 2\nGloss,Ruby,a.jpg,b.jpg\nBalm,A0123C,,\n")
    assert [(one.shade_name, one.colors, one.images) for one in listings] == [
        ("Ruby", (), ("a.jpg", "b.jpg")),
        ("", ("#a0123c",), ()),
    ]


def test_a_workbook_of_several_sheets_whatever_its_name(tmp_path):
    path = workbook(
        tmp_path / "feed.csv",
        Notes=[["Read me"]],
        Lips=[["Autumn"], [], ["SKU", "Title", "Hex", "Price"], [4006381333931, "Gloss", 12345, 0.1 + 0.2]],
        Face=[["Price", "Title", "SKU", "Hex"], [9, "Blush", "B", "#ffeedd"]],
        Stock=[["SKU", "Qty"], ["B", 3]],
    )
    feed = read_feed(path)
    gloss, blush, stock = feed
    assert feed.kind == "xlsx"
    assert (gloss.sku, gloss.colors, gloss.price, gloss.rows) == (
        "4006381333931",
        ("#012345",),
        Decimal("0.3"),
        (4,),
    )
    assert (blush.sku, blush.price, blush.rows) == ("B", 9, (6,))
    assert "'Stock' has other columns" in stock.reason


def test_a_workbook_keeps_the_zeros_and_currency_that_it_shows(tmp_path):
    book = openpyxl.load_workbook(
        workbook(tmp_path / "a.xlsx", S=[["sku", "title", "price"], [7, "Gloss", 5]])
    )
    book["S"]["A2"].number_format, book["S"]["C2"].number_format = "000", "#,##0.00 [$€-407]"
    book.save(tmp_path / "a.xlsx")
    (listing,) = read_feed(tmp_path / "a.xlsx")
    assert isinstance(listing, Listing)
    assert (listing.sku, listing.price, listing.currency) == ("007", 5, "EUR")


def test_a_zip_bomb_is_refused(tmp_path):
    path = workbook(tmp_path / "a.xlsx", S=[["title"], ["Gloss"]])
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/more.xml", bytes(20 * 2**20))
    with pytest.raises(FeedError, match="zip bomb"):
        read_feed(path)


def test_read_table_serves_any_fields(save):
    path = save("Survey, May\n\nUser ID;Stars\nu1; 5\nUser ID;Stars\n")
    fields = {"user": ["user id"], "rating": ["rating", "stars"], "age": ["age"]}
    row, repeat = read_table(path, fields, required=["user", "rating"])
    assert (row.number, row["user"], row["rating"], row["age"]) == (4, "u1", "5", "")
    assert repeat == SkippedRows((5,), "Repeats the header.", is_fault=False)
    with pytest.raises(FeedError, match="no column for age"):
        read_table(path, fields, required=["age"])


def test_shades_listed_under_their_product_belong_to_it(read):
    listings = read(
        "brand,product,shade,hex\nAcme,Tint,Ruby,#111111\n,,Plum,#222222\n"
        "Bee,Balm,Ruby,#333333\n,,Plum,#444444\nCee,,Rose,#555555\n,,Sand,#666666\n"
    )
    spelt_out = read("brand,product,shade\nAcme,Tint,Ruby\nAcme,Tint,Plum\nBee,Balm,Ruby\nBee,Balm,Plum\n")
    assert [listing.sku for listing in listings[:4]] == [listing.sku for listing in spelt_out]
    assert [listing.title for listing in listings[4:]] == ["", ""]


def test_name_beside_product_is_the_shade(read):
    (listing,) = read("name,product,hex\nRuby,Tint,#111111\n")
    assert (listing.title, listing.shade_name) == ("Tint", "Ruby")


def test_placeholders_are_no_brand_type_or_shade(read):
    (listing,) = read("title,brand,category,shade,description\nTint,N/A,#N/A,-,nan\n")
    assert listing.brand + listing.product_type + listing.shade_name + listing.description == ""


@pytest.mark.parametrize(("size", "images"), [("4g", ()), ("8g", ("a.jpg",))])
def test_unnamed_shades_share_a_photo_only_across_sizes(read, size, images):
    assert read(f"sku,title,size,image\nA,Tint,4g,a.jpg\nB,Tint,{size},\n")[1].images == images


@pytest.mark.parametrize(
    ("cell", "images"),
    [
        ("a.jpg b.png c.jpg", ("a.jpg", "b.png", "c.jpg")),
        ("my ruby (2).jpg", ("my ruby (2).jpg",)),
        ("a (1).jpg (https://x.test/1),b.jpg (https://x.test/2)", ("https://x.test/1", "https://x.test/2")),
        ('=IMAGE("https://x.test/a.jpg", 1)', ("https://x.test/a.jpg",)),
    ],
)
def test_photos_as_other_tools_write_them(read, cell, images):
    assert read([{"title": "Tint", "images": cell}])[0].images == images


def test_rgb_as_a_json_list(read):
    assert read([{"title": "Tint", "rgb": [160, 18, 60]}])[0].colors == ("#a0123c",)
