import csv
import json

import pytest

from swatchery.words import read_words

GOOGLE = "Health & Beauty > Personal Care > Cosmetics > "


@pytest.mark.parametrize(
    ("title", "product_type", "word"),
    [
        ("Velvet Lip Kit", "lipstick", "kit"),
        ("Lipstick Sets", "", "sets"),
        ("Matte Lipstick - Holiday Kit", "", "kit"),
        ("Matte Lipstick - Set of 3", "", "set of"),
        ("Lipstick & Lip Liner Set", "lips", "set"),
        ("Lipstick, Gloss and Liner Set", "lips", "set"),
        ("Holiday Set Nude", "", "set"),
        ("Eyeshadow Palette and Brush Set", "eyeshadow", "set"),
        ("6pcs Matte Lipstick", "", "6 pcs"),
        ("Eyeshadow Bundle", "eyeshadow", "bundle"),
        ("Acrylic Lipstick Organiser", "", "organiser"),
        ("Lipstick Holder, 24 slots", "lipstick", "holder"),
        ("Empty Magnetic Eyeshadow Palette", "eyeshadow", "empty"),
        ("Refillable Lipstick Case", "lipstick", "case"),
        ("Foundation Brush", "foundation", "brush"),
        ("Foundation & Concealer Brushes", "", "brushes"),
        ("Foundation & Powder Brush", "", "powder brush"),
        ("Brush for Liquid Foundation", "", "brush"),
        ("Acme - Angled Blush Brush No. 4", "face", "brush"),
        ("Blending Sponge", "face", "sponge"),
        ("Lip Pencil Sharpener", "lipliner", "sharpener"),
        ("Multi-Chrome Eyeshadow", "eyeshadow", "multi chrome"),
        ("Duochrome Pigment", "", "duochrome"),
        ("IRIDESCENT lip gloss", "", "iridescent"),
        ("Neon Pigment Palette", "eyes", "neon"),
        ("Lipstick - Neon Pink", "", "neon"),
        ("Volume Mascara", "eyes", "mascara"),
        ("Precision Liquid Liner", "eyes", "liner"),
        ("Eye & Brow Pencil", "eyes", "brow pencil"),
        ("Eyeshadow Primer", "eyeshadow", "primer"),
        ("Foundation & Concealer Primer", "", "primer"),
        ("Nail Polish - Blush", "", "nail polish"),
        ("Dewy Setting Spray", "face", "setting spray"),
        ("Liquid Highlighter", "cheeks", "highlighter"),
        ("Lipstick Remover", "", "remover"),
        ("Vitamin C Serum", "face", "serum"),
        ("Face & Body Wash", "", "body wash"),
        ("Sugar Lip Scrub", "lips", "lip scrub"),
        ("Blush Eau de Parfum", "", "eau de parfum"),
        ("Blush Satin Midi Dress", "", "dress"),
        ("Midi Dress in Blush", "", "dress"),
        ("Midi Dress Blush", "", "dress"),
        ("Lipstick Print T-Shirt", "", "t shirt"),
        ("Hair Gloss", "", "hair gloss"),
        ("Pinceau fond de teint", "", "pinceau"),
        ("COFFRET rouge à lèvres", "", "coffret"),
        ("Máscara para Cílios", "", "mascara"),
        ("Лак для ногтей", "", "ногтей"),
        ("Набор помад", "", "набор"),
        ("口红礼盒", "", "礼盒"),
        ("粉底刷", "foundation", "刷"),
        ("リップセット", "", "セット"),
        ("워터프루프마스카라", "", "마스카라"),
        ("Tỉa kẻ mắt", "", "ke mat"),
        ("Aurora", "Earrings", "earrings"),
        ("Aurora", "Garden > Trellises", "Trellises"),
        ("Aurora", "Skin Care > Face", "skin care"),
        ("Aurora", "2834", "mascara"),
        ("Aurora", "166", "166"),
        ("Aurora", GOOGLE + "Makeup > Eye Makeup > Eyeliner", "eyeliner"),
        ("Foundation 101", GOOGLE + "Cosmetic Tools > Makeup Tools > Makeup Brushes", "makeup brushes"),
        ("Blush Wrap", "Dresses", "dresses"),
        ("Marble Base", "Lighting", "Lighting"),
        ("Mint Lip Balm", GOOGLE + "Skin Care > Lip Balms & Treatments", "skin care"),
    ],
)
def test_screened_with_the_word(title, product_type, word):
    assert f"{word}'" in (read_words(title, product_type=product_type).unsupported or "")


@pytest.mark.parametrize("product_type", ["", "Makeup", "New Arrivals", "lipstick"])
@pytest.mark.parametrize(
    "title",
    [
        "",
        "Brown Sugar",
        "Norvina Vol. 1",
        "Kitten",
        "Sunset Corset",
        "Jet Set",
        "Tool Time",
        "Set & Glow",
        "Matte Lipstick Tool Time",
        "Hair of the Dog",
        "Pillow Plush Blush",
        "Lipstick - Tool Time",
        "Lipstick in Little Black Dress",
        "Rouge Allure - Little Black Dress",
        "Lip Gloss - Neon Lights",
        "Lip Gloss (Mirror Mirror)",
        "Pressed Blush - Chameleon",
        "Stay Set Foundation",
        "Eyeshadow Palette with Brush",
        "Palette with double-ended brush and mirror",
        "Bronzer & Brush",
        "Brush-On Concealer",
        "Airbrush Flawless Foundation",
        "Serum Foundation",
        "Foundation Serum SPF 20",
        "Micellar Foundation",
        "Tinted Moisturiser",
        "Primer-Infused Blush",
        "Lip Colour + Primer",
        "Blush & Highlighter Duo",
        "Eyeliner & Eyeshadow Stick",
        "Waterproof Liner for Lips",
        "Fragrance-Free Lipstick Refill",
        "12 Piece Eyeshadow Palette",
        "Dewy Lip Balm",
        "精華粉底",
    ],
)
def test_let_through(title, product_type):
    assert read_words(title, product_type=product_type).unsupported is None


@pytest.mark.parametrize(
    ("title", "product_type"),
    [
        ("Matte Lipstick", "Acme Originals"),
        ("Tinted Lip Balm", "Skin Care"),
        ("Aurora", "Palettes & Sets"),
        ("Aurora", "Beauty & Skin Care > Lips"),
        ("Aurora", "Sale, Makeup > Lips"),
        ("Aurora", "N/A"),
        ("Daily Sunscreen SPF 30", "foundation"),
    ],
)
def test_the_type_and_title_rescue_each_other(title, product_type):
    assert read_words(title, product_type=product_type).unsupported is None


@pytest.mark.parametrize(
    ("shade", "screened"),
    [
        *(
            (name, False)
            for name in ("Kitten", "Jet Set", "Tool Time", "Mirror", "Neon Lights", "Black Dress")
        ),
        ("Foil Slick dark metallic with multichrome pearl", False),
        ("Dreamer neon turquoise", True),
        ("Set of 3", True),
        ("3 Pack", True),
    ],
)
def test_shade_names(shade, screened):
    for title in ("Lipstick", f"Lipstick - {shade}", f"Lipstick {shade}"):
        assert bool(read_words(title, shade_name=shade).unsupported) is screened


def test_a_description_screens_only_when_nothing_else_speaks():
    description = "A shampoo for fine hair."
    assert "description says 'shampoo'" in read_words("Aurora", description=description).unsupported
    assert read_words("Aurora Lipstick", description=description).unsupported is None


def test_real_products_pass(shared_data):
    rows = [
        json.loads(line) for line in (shared_data / "makeup/shades.jsonl").read_text("utf-8").splitlines()
    ]
    screened = {
        row["title"] for row in rows if read_words(row["title"], product_type=row["category"]).unsupported
    }
    assert screened == {"holographic lip gloss - vega"}


def test_a_real_jewellery_shop_is_screened(shared_data):
    with (shared_data / "feeds/shopify-older.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["Title"]]
    assert {bool(read_words(row["Title"], product_type=row["Type"]).unsupported) for row in rows} == {True}
