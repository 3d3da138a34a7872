from itertools import count

import pytest

from swatchery.errors import InputError
from swatchery.evaluation.labelled import Kind, read_set
from swatchery.evaluation.split import brand_group, is_held_out

PALETTE = {"id": "p", "image": "a.png", "boxes": [[0, 0, 1, 0.5]]}


@pytest.mark.parametrize(
    ("name", "row", "message"),
    [
        ("shades", "{oops", "not JSON"),
        ("shades", "[1]", "Expected `object`"),
        ("shades", {"hex": "#ffffff"}, "missing required field `image`"),
        ("shades", {"image": "z.png"}, "no photo at"),
        ("shades", {"image": "b.png", "hex": "reddish"}, "reddish"),
        ("shades", {"image": "b.png", "finish": "wet"}, "not a known finish"),
        ("shades", {"image": "b.png", "category": "mascara"}, "does not read the category"),
        ("palettes", {"image": "b.png"}, "Give `boxes` or `shade_count`"),
        ("palettes", {"image": "b.png", "boxes": [[0, 0, 20, 20]]}, "fractions"),
        ("palettes", PALETTE | {"shade_count": 2}, "box every pan"),
        ("pans", {"from_image": "q", "box_index": 0}, "no row with the id 'q'"),
        ("pans", {"from_image": "p", "box_index": 1}, "has 1 boxes"),
        ("listings", {"images": ["a.png"], "acceptable": [1]}, "counting from 0"),
    ],
)
def test_a_bad_row_is_named_by_file_and_line(labelled, name, row, message):
    folder = labelled(**{"palettes": [PALETTE]} | {name: ["", row]})
    with pytest.raises(InputError, match=rf"{name}\.jsonl, line 2: .*{message}"):
        read_set(folder)


def test_an_id_is_used_once(labelled):
    with pytest.raises(InputError, match=r"line 2: 'p' is already used at .*line 1"):
        read_set(labelled(palettes=[PALETTE, PALETTE]))


def test_a_folder_without_labels_is_refused(labelled):
    with pytest.raises(InputError, match="no row to score"):
        read_set(labelled())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(labelled, encoding):
    folder = labelled()
    text = '{"image": ".\\\\a.png", "id": 7, "hex": "FFAA00", "finish": "Matte", '
    text += '"format": "", "brand": "Oré\u2028al"}'
    (folder / "shades.jsonl").write_bytes(f"{text}\r\n\r\n".encode(encoding))
    (case,) = read_set(folder).cases
    assert (case.id, case.brand, case.format) == ("7", "Oré\u2028al", None)
    assert (case.shades[0].color, case.shades[0].finish) == ("#ffaa00", "matte")


def test_counts_and_negatives(labelled):
    rows = [
        PALETTE,
        {"image": "b.png", "shade_count": 0},
        {"image": "c.png", "shade_count": 90, "count_exact": False, "boxes": None},
    ]
    cases = read_set(labelled(palettes=rows)).cases
    assert [(case.kind, case.count) for case in cases] == [
        (Kind.PALETTE, 1),
        (Kind.NEGATIVE, 0),
        (Kind.PALETTE, None),
    ]


def test_a_category_gives_away_nothing_else(labelled):
    (case,) = read_set(labelled(shades=[{"image": "a.png", "category": "Matte Liquid Lipstick"}])).cases
    assert case.category == "lipstick"


def test_held_out_goes_by_brand_for_shades_and_by_shop_for_palettes(labelled):
    out, seen = (
        next(str(n) for n in count() if is_held_out(brand_group(str(n))) is side) for side in (True, False)
    )
    folder = labelled(
        shades=[
            {"image": "a.png", "brand": out, "source": seen},
            {"image": "b.png", "brand": seen, "source": out},
        ],
        palettes=[
            PALETTE | {"brand": out, "source": seen},
            PALETTE | {"id": "q", "brand": seen, "source": out},
        ],
        pans=[{"from_image": name, "box_index": 0, "finish": "matte"} for name in "pq"],
        listings=[
            {"id": brand, "brand": brand, "images": ["a.png"], "acceptable": [0]} for brand in (out, seen)
        ],
    )
    found = read_set(folder, held_out=True)
    assert [case.id for case in found.cases] == ["a.png", "q"]
    assert [gallery.id for gallery in found.galleries] == [out]
    with pytest.raises(InputError, match="line 1: Without a `brand`"):
        read_set(labelled(shades=[{"image": "a.png"}]), held_out=True)
