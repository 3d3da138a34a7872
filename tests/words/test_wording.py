import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from swatchery.errors import InputError
from swatchery.material import Category, Finish, Format
from swatchery.words import default_coverage, default_finish, read_words

FACE, LIPS = "foundation concealer blush bronzer", "lipstick lipgloss lipliner"


@pytest.mark.parametrize(
    ("title", "product_type", "candidates"),
    [
        *(("Lip Gloss Foundation", category, category) for category in Category),
        ("Brown Sugar", "", " ".join(Category)),
        ("Aurora", "face", FACE),
        ("Aurora", "Beauty > Makeup > Lips", LIPS),
        ("Aurora", "lip", "lipstick"),
        ("Aurora", "EYES", "eyeshadow"),
        ("Aurora", "cheeks", "blush bronzer"),
        ("Aurora", "Lip-Glosses", "lipgloss"),
        ("Aurora", "lip_liner", "lipliner"),
        ("Aurora", "2904", "eyeshadow"),
        ("Aurora", "Makeup > Face Makeup > Foundations & Concealers", "foundation concealer"),
        ("Aurora Concealer", "2765", "concealer"),
        ("Aurora Gloss", "lip", "lipgloss"),
        ("Aurora Liner", "lip", "lipliner"),
        ("Sculpting Contour", "face", "bronzer"),
        ("Matte Lipstick", "face", "lipstick"),
        ("High Gloss Lipstick", "lips", "lipstick"),
        ("Blush Lipstick", "", "lipstick"),
        ("Lip Tint Blush", "", "lipstick"),
        ("Velvet Lip - Blush", "", "lipstick"),
        ("Acme - Powder Blush", "", "blush"),
        ("Blush & Bronzer", "", "blush"),
        ("Lip & Cheek Tint", "", "lipstick blush"),
        ("Lip & Cheek Tint", "cheeks", "blush"),
        ("Pro Filt’r™ FOUNDATION®", "", "foundation"),
        ("ROUGE A LEVRES", "", "lipstick"),
        ("Fard à joues", "", "blush"),
        ("Delineador de labios", "", "lipliner"),
        ("Base Líquida", "", "foundation"),
        ("Lidschatten", "", "eyeshadow"),
        ("Rossetto", "", "lipstick"),
        ("Тональный крем", "", "foundation"),
        ("Phấn má hồng", "", "blush"),
        ("炫色腮紅", "", "blush"),
        ("ｱｲｼｬﾄﾞｳ", "", "eyeshadow"),
        ("커버컨실러", "", "concealer"),
    ],
)
def test_category(title, product_type, candidates):
    wording, expected = read_words(title, product_type=product_type), set(candidates.split())
    assert wording.unsupported is None
    assert wording.candidates == expected
    assert wording.category == (candidates if len(expected) == 1 else None)


@pytest.mark.parametrize(
    ("title", "more", "format"),
    [
        ("Pressed Powder Blush", {}, "powder"),
        ("Water-Resistant Blush", {}, None),
        ("Cream Blush", {}, "cream"),
        ("Cream Blush Stick", {}, "stick"),
        ("Cream-to-Powder Foundation", {}, "cream"),
        ("Cream & Powder Blush", {}, None),
        ("Peaches & Cream Blush", {}, None),
        ("Blush - Vanilla Cream", {}, None),
        ("Blush", {"shade_name": "Cream"}, None),
        ("Cream Lipstick", {}, "stick"),
        ("Liquid Lipstick", {}, "liquid"),
        ("Soft Matte Lip Cream", {}, "liquid"),
        ("Non-Stick Lip Gloss", {}, "liquid"),
        ("Aurora", {"product_type": "lipstick"}, None),
        ("Aurora", {"product_type": "lipliner"}, "stick"),
        ("Aurora Lipstick", {"product_type": "Liquid Lipsticks"}, "liquid"),
        ("Blush", {"description": "A liquid blush. Set with powder."}, "liquid"),
        ("Blush", {"description": "Set with powder."}, None),
        ("Son Kem Lì", {}, "liquid"),
        ("粉底液", {}, "liquid"),
    ],
)
def test_format(title, more, format):
    wording = read_words(title, **more)
    assert wording.format == format
    assert (wording.format_strength > 0) is (format is not None)


@pytest.mark.parametrize(
    ("title", "shade", "description", "finish", "finishes"),
    [
        ("Matte Lipstick", "", "", "matte", "matte"),
        ("Matte Lipstick", "Rose (metallic)", "", "metallic", "matte metallic"),
        ("Matte Lipstick - Rose, Shimmer Finish", "", "", "shimmer", "matte shimmer"),
        ("Matte Lipstick", "Satin Sheets", "", "matte", "matte satin"),
        ("Matte Lipstick", "", "Top it with shimmer.", "matte", "matte shimmer"),
        ("Satin Lipstick", "999 Matte", "", "matte", "matte satin"),
        ("Lipstick", "", "A satin finish.", "satin", "satin"),
        ("Lipstick", "Wine Not? matte sangria", "", "matte", "matte"),
        ("Matte and Shimmer Palette", "", "Rich mattes.", None, "matte shimmer"),
        ("No-Shimmer Bronzer", "", "", None, ""),
        ("Glitter-Free Bronzer", "", "Glitter is out.", None, ""),
        ("Bronzer", "", "Matte, with no shimmer or glitter.", "matte", "matte"),
        ("Shimmer Lip Gloss", "", "", "shimmer", "shimmer gloss"),
        ("Glossy Glitter Lipstick", "", "", "glitter", "glitter gloss"),
        ("Satin Eyeshadow", "", "", "shimmer", "shimmer"),
        ("Foundation", "Ivory Pearl", "", None, ""),
        ("Ultimate Format Lipstick", "", "", None, ""),
        ("Fard à paupières PAILLETÉ", "", "", "glitter", "glitter"),
        ("Rouge à lèvres mat", "", "", "matte", "matte"),
        ("Phấn mắt", "", "", None, ""),
        ("Lipstick", "Soul Mate", "", None, ""),
        ("哑光唇膏", "", "", "matte", "matte"),
        ("无珠光腮红", "", "", None, ""),
    ],
)
def test_finish(title, shade, description, finish, finishes):
    wording = read_words(title, shade_name=shade, description=description)
    assert (wording.finish, wording.finishes) == (finish, set(finishes.split()))


def test_finish_strength_follows_the_source():
    ranked = [
        read_words("Lipstick", shade_name="Sunrise (glitter)"),
        read_words("Glitter Lipstick"),
        read_words("Lipstick", shade_name="Gold Glitter"),
        read_words("Lipstick", description="Full of glitter."),
        read_words("Lipstick", shade_name="Glitter Queen"),
    ]
    assert {wording.finish for wording in ranked} == {"glitter"}
    assert all(1 > a.finish_strength > b.finish_strength > 0 for a, b in itertools.pairwise(ranked))


@pytest.mark.parametrize(
    ("title", "many", "count"),
    [
        ("Norvina Vol. 1", None, None),
        ("Nude Palette", True, None),
        ("Eyeshadow Quad", True, 4),
        ("Blush Duo", True, 2),
        ("Eyeshadow 12 Colours", True, 12),
        ("18-Pan Palette", True, 18),
        ("5 Couleurs", True, 5),
        ("九色眼影盘", True, 9),
        ("16色眼影", True, 16),
        ("Single Shadow for Palettes", False, 1),
        ("Diorshow Mono", False, 1),
        ("Lipstick, 12 colours", None, None),
        ("Concealer, 30 shades", None, None),
        ("Eyeshadow - Dynamic Duo", None, None),
        ("Eyeshadow - Single Lady", None, None),
        ("Nude Palette - 12 Colours", True, 12),
        ("Blush 04 Colour Rush", None, None),
        ("9000 Colours Palette", True, None),
    ],
)
def test_count(title, many, count):
    wording = read_words(title)
    assert (wording.many, wording.count) == (many, count)


@pytest.mark.parametrize(
    ("title", "more", "coverage"),
    [
        ("Lipstick", {}, None),
        ("Sheer Lipstick", {}, 0.4),
        ("Lip Oil", {}, 0.3),
        ("Lip Stain", {}, 0.6),
        ("Liquid Matte Lip Stain", {}, None),
        ("Oil-Free Foundation", {"shade_name": "Medium"}, None),
        ("Full Coverage Tinted Moisturiser", {}, 1.0),
        ("Foundation", {"description": "Medium-to-full coverage, with argan oil."}, 0.85),
        ("Lipstick", {"shade_name": "Bloom sheer pink"}, 0.4),
        ("Lipstick", {"shade_name": "Sheer Bliss"}, None),
        ("Lip Gloss", {"shade_name": "Clear"}, 0.1),
    ],
)
def test_coverage(title, more, coverage):
    assert read_words(title, **more).coverage == coverage


def test_defaults():
    for category, format in itertools.product(Category, [None, *Format]):
        assert 0 < default_coverage(category, format) <= 1
        assert isinstance(default_finish(category, format), Finish)
    assert default_coverage("lipgloss", "liquid") < 0.7 < default_coverage("lipstick", "stick")
    assert (default_finish("lipgloss", None), default_finish("blush", "powder")) == ("gloss", "matte")
    with pytest.raises(InputError, match="not a known category"):
        default_finish("mascara", None)


def test_only_the_start_of_a_huge_description_is_read():
    assert read_words("Lipstick", description="Matte. " + "word " * 10**6 + "Glitter.").finishes == {"matte"}


PARTS = [
    "lip",
    "blush",
    "set",
    "brush",
    "with",
    "&",
    "no",
    "matte",
    "shimmer",
    "12",
    "²",
    "٣",
    "colours",
    "-",
    "(",
    ">",
    "唇膏",
]
texts = st.text(max_size=20) | st.lists(st.sampled_from(PARTS), max_size=8).map(" ".join)


@given(texts, texts, texts, texts)
def test_any_text_gives_a_consistent_answer(title, product_type, shade, description):
    wording = read_words(title, product_type=product_type, shade_name=shade, description=description)
    assert wording.candidates
    assert wording.category is None or wording.candidates == {wording.category}
    assert (wording.finish in wording.finishes) is (wording.finish_strength > 0)
    assert wording.count is None or wording.many is (wording.count > 1)


def test_a_data_frames_cells_are_read_as_text():
    given = read_words("Lipstick", product_type=float("nan"), shade_name=120, description=None)
    assert given == read_words("Lipstick", shade_name="120")
