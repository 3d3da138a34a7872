import json
from pathlib import Path

import pytest
from PIL import Image

from swatchery.images.save import save_image
from swatchery.recommend.closet.wardrobe import Closet
from tests.cli.test_catalog_commands import run  # noqa: F401
from tests.garments import SWATCHES, drawn, fill
from tests.shop import shop  # noqa: F401


@pytest.fixture
def ask(run):  # noqa: F811
    run.closet = Closet(run.shop.catalog.store)
    return run


def photo(ask, shape, color):
    save_image(drawn(shape, color), path := ask.shop.folder / f"{color}-{shape}.png")
    return path


def test_add_edit_list_remove(ask):
    tee = photo(ask, "t-shirt", "red")
    assert "1 photo of 2 added nothing" in ask("closet", "add", tee, "missing.jpg", code=1)
    (added,) = json.loads(ask("closet", "list", "--json"))
    assert (added["slot"], added["color"]) == ("upper", "red")
    out = ask("closet", "edit", added["id"], "--colour", "pink", "--name", "[bold]Mine\x1b[2J")
    assert "[bold]Mine" in out
    assert "\x1b" not in out
    assert [it["color"] for it in json.loads(ask("closet", "add", tee, "--json"))] == ["pink"]
    assert "not a known pattern" in ask("closet", "edit", added["id"], "--pattern", "zigzag", code=1)
    ask("closet", "remove", added["id"])
    assert "wardrobe is empty" in ask("closet", "suggest", "work", code=1)


def test_a_suggestion_leads_to_makeup_and_try_on(ask):
    fill(ask.closet, "me")
    assert "ingest a makeup feed" in ask("closet", "suggest", "date", "night")
    shades = ("#b0756c", "#a0123c", "#b8626c", "#c98f7e")
    ask.shop.ingest(*({"title": f"Matte Lipstick {it}", "hex": it} for it in shades), download=False)
    assert "swatchery tryon SELFIE --sku" in ask("closet", "suggest", "wedding")
    assert json.loads(ask("closet", "suggest", "wedding", "--json"))["outfits"][0]["look"]["lip"]["sku"]
    assert "give --yes" in ask("closet", "forget", code=1)


def test_the_shop_sells_a_partner(ask):
    fill(ask.closet, "me", "tee")
    blue, black = (photo(ask, "trousers", color).name for color in ("blue", "black"))
    ask.shop.feed.write_text(
        "sku,title,image,price,availability\n"
        f"J1,Slim Jeans,{blue},40 EUR,in stock\nJ2,Dark Jeans,{black},45 EUR,out of stock\n"
        f"S1,Suede Boots,{blue},90 EUR,in stock\nX1,Skirt,../outside.png,9 EUR,in stock\n"
    )
    report = json.loads(ask("closet", "stock", ask.shop.feed, "--no-download", "--json"))
    assert (report["stocked"], list(report["skipped"])) == (["J1", "J2"], ["S1", "X1"])
    ask("closet", "edit", "J1", "--shop", "--style", "casual")
    ask("closet", "stock", ask.shop.feed, "--no-download")
    (outfit,) = json.loads(ask("closet", "pair", "tee", "--shop", "--json"))["outfits"]
    bought = outfit["pieces"][1]
    assert (bought["id"], bought["price"], bought["corrections"]) == ("J1", 40, {"style": "casual"})


def test_rules_as_a_table_and_a_picture(ask, tmp_path):
    assert "model-written" in ask("closet", "rules", "--picture", tmp_path / "rules.png")
    assert min(Image.open(tmp_path / "rules.png").size) > 800
    found = json.loads(ask("closet", "rules", "--occasion", "funeral", "--json"))
    assert found["occasions"][0]["value"] == "black"
    assert "shorts" in found["never"]["funeral"][0]["category"]
    assert found["pairs"][0]["learnt"] > 0


def test_training_learns_from_likes_and_can_be_undone(ask):
    def merit():
        return ask.closet.wardrobe("0").piece("jeans").garment.occasions["conference"]

    fill(ask.closet, "0")
    before = merit()
    assert "needs 10" in ask("train", "closet", code=1)
    for shopper in range(15):
        fill(ask.closet, str(shopper), "tee", "shirt", "jeans", "slacks").like(["tee", "jeans"], "conference")
    assert json.loads(ask("train", "closet", "--json"))["saved"]
    assert merit() > max(before, 0.4)
    ask("train", "closet", "--reset")
    assert merit() == before


def test_training_reads_labelled_outfits(ask):
    tops, bottoms = (
        [photo(ask, shape, it).name for it in list(SWATCHES)[:4]] for shape in ("t-shirt", "trousers")
    )
    rows = [f"{a};{b};party;{'Yes' if 'red' in a else 'No'}" for a in tops for b in bottoms]
    (table := ask.shop.folder / "outfits.csv").write_text("\n".join(["Top;Bottom;Occasion;Suitable", *rows]))
    outcome = json.loads(ask("train", "closet", "--outfits", table, "--dry-run", "--json"))
    assert (outcome["labelled"], outcome["better"], outcome["saved"]) == (16, True, False)
    table.write_text(table.read_text().replace("Yes", "perhaps"))
    assert "row 10: `suitable` is 'perhaps'" in ask("train", "closet", "--outfits", table, code=1)


def test_evaluate_reports_the_baselines(ask):
    def write(name, rows):
        Path(ask.shop.folder, name).write_text("\n".join(map(json.dumps, rows)))

    colors = list(SWATCHES)
    items = [
        {"id": f"{slot}{n}", "slot": slot, "image": photo(ask, shape, colors[n % 5]).name}
        for n in range(12)
        for slot, shape in (("upper", "t-shirt"), ("lower", "trousers"))
    ]
    write("pair_items.jsonl", items)
    write("pairs.jsonl", ({"upper": f"upper{n}", "lower": f"lower{n}"} for n in range(12)))
    write("garments.jsonl", ({**it, "id": n} for n, it in enumerate(items[:16])))
    report = json.loads(ask("evaluate", "closet", ask.shop.folder, "--json"))
    assert report["accuracy"]["slot"]["value"] == 1
    assert {"latent SVM", "feature-occasion SVM", "feature-attribute-occasion SVM"} < set(report["pairing"])
