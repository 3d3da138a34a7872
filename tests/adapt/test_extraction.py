import json
import shutil

import numpy as np
import pytest
from PIL import Image

import swatchery as sw
from swatchery import studio
from swatchery.adapt.extraction import adapt_extraction
from swatchery.adapt.trial import LEAST_PRODUCTS, is_surely_less
from swatchery.cli import main
from swatchery.color.spaces import hex_to_lab, lab_to_hex, rgb_to_hex
from swatchery.store.store import HEADS

LIGHTER = np.array([10, 0, 0])
SMEARS, PALETTES, GALLERIES = ([f"{kind}-{n}" for n in range(26)] for kind in ("smear", "palette", "gallery"))


@pytest.fixture(scope="module")
def ingested(tmp_path_factory):
    """A folder with a feed of rendered photos and the catalog made from it."""
    folder, rng = tmp_path_factory.mktemp("shop"), np.random.default_rng(0)

    def photo(name, kind, category, materials=None):
        shot = studio.shoot(rng, kind, size=256, category=category, materials=materials, plain=True)
        Image.fromarray(shot.rgb).save(folder / f"{name}.jpg", quality=92)
        return f"{name}.jpg"

    rows = ["sku,product_id,title,images"]
    for sku in SMEARS:
        rows.append(f"{sku},{sku},Lipstick,{photo(sku, 'smear', 'lipstick')}")
    for sku in PALETTES:
        pans = [sw.Material(rgb_to_hex(rng.integers(50, 190, 3))) for _ in range(4)]
        rows.append(f"{sku},{sku},Eyeshadow palette,{photo(sku, 'palette', 'eyeshadow', pans)}")
    for sku in GALLERIES:
        rows.append(
            f"{sku},{sku},Lips,{photo(sku, 'bullet', 'lipstick')}|{photo(sku + 'b', 'smear', 'lipstick')}"
        )
    rows += [f"twin-{n},twins,Lipstick {n},{SMEARS[n]}.jpg" for n in range(14)]
    (folder / "feed.csv").write_text("\n".join(rows))
    with sw.Catalog(folder / "shop.db") as catalog:
        catalog.ingest(folder / "feed.csv")
    return folder


@pytest.fixture
def catalog(ingested, tmp_path):
    with sw.Catalog(shutil.copy(ingested / "shop.db", tmp_path)) as catalog:
        yield catalog


@pytest.fixture
def train(tmp_path, capsys):
    def train(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main(["train", "--db", str(tmp_path / "shop.db"), *arguments])
        assert stopped.value.code == 0
        return capsys.readouterr().out

    return train


def lighten(catalog, skus):
    for sku in skus:
        for index, shade in enumerate(catalog.listing(sku).shades):
            catalog.correct(sku, shade=index, color=lab_to_hex(hex_to_lab(shade.color) + LIGHTER))


def outcomes(catalog, **options):
    return {outcome.head: outcome for outcome in adapt_extraction(catalog.store, **options).heads}


def colors(catalog, skus):
    return hex_to_lab([shade.color for sku in skus for shade in catalog.listing(sku).shades])


@pytest.mark.parametrize("skus", [SMEARS, PALETTES])
def test_a_planted_bias_is_learnt_and_reread_and_can_be_undone(catalog, ingested, train, skus):
    taught, unseen = skus[:20], skus[20:]
    before = colors(catalog, unseen)
    lighten(catalog, taught)
    corrected = colors(catalog, taught)
    printed = train()
    assert "--reread" in printed and "--reset" in printed

    catalog.ingest(ingested / "feed.csv")
    assert colors(catalog, unseen) == pytest.approx(before)
    catalog.ingest(ingested / "feed.csv", reread=True)
    wanted = hex_to_lab(map(lab_to_hex, before + LIGHTER))  # within sRGB
    assert np.linalg.norm(colors(catalog, unseen) - wanted, axis=1).mean() < 1.5
    assert colors(catalog, taught) == pytest.approx(corrected)

    assert "back in use" in train("--reset")
    catalog.ingest(ingested / "feed.csv", reread=True)
    assert colors(catalog, unseen) == pytest.approx(before)
    assert json.loads(train("--reset", "--json")) == {"reset": False}


def test_a_dry_run_shows_before_and_after_and_saves_nothing(catalog, train):
    lighten(catalog, SMEARS)
    result = json.loads(train("--dry-run", "--json"))
    (kept,) = (head for head in result["heads"] if head["kept"])
    assert kept["head"] == "shift_single"
    assert kept["before"] == pytest.approx(10, abs=1) and kept["after"] < 2
    assert not result["saved"] and catalog.store.model(HEADS) is None


def test_a_second_run_is_judged_on_new_corrections_alone(catalog):
    lighten(catalog, SMEARS[:20])
    assert outcomes(catalog)["shift_single"].kept
    saved = catalog.store.model(HEADS)
    lighten(catalog, SMEARS[20:])
    again = outcomes(catalog)["shift_single"]
    assert 0 < again.products <= 6 and again.needed == LEAST_PRODUCTS - again.products
    assert catalog.store.model(HEADS) == saved


@pytest.mark.parametrize("noise", ["uniform", "shuffled", "nearby"])
def test_random_corrections_are_rejected(catalog, noise):
    rng = np.random.default_rng(1)
    skus = [sku for sku in SMEARS if len(catalog.listing(sku).shades) == 1]
    read = colors(catalog, skus)
    wrong = {
        "uniform": hex_to_lab([rgb_to_hex(rng.integers(0, 256, 3)) for _ in skus]),
        "shuffled": rng.permutation(read),
        "nearby": read + rng.normal(0, 5, read.shape),
    }[noise]
    for sku, color in zip(skus, wrong, strict=True):
        finish, format = rng.choice(list(sw.Finish)), rng.choice(list(sw.Format))
        catalog.correct(sku, color=lab_to_hex(color), finish=finish, format=format)
    tried = {name for name, outcome in outcomes(catalog).items() if not outcome.needed}
    assert tried == {"shift_single", "finish", "format"}
    assert catalog.store.model(HEADS) is None


def test_accepted_values_outweigh_a_few_errors(catalog):
    lighten(catalog, SMEARS[:13])
    assert outcomes(catalog, save=False)["shift_single"].kept
    for sku in SMEARS[13:] + GALLERIES:
        catalog.correct(sku, accept=True)
    outcome = outcomes(catalog)["shift_single"]
    assert outcome.products > 40 and not outcome.kept


@pytest.mark.parametrize(
    ("head", "skus", "correction"),
    [
        ("format", GALLERIES, {"format": "cream"}),
        ("finish", SMEARS, {"finish": "metallic"}),
        ("surface", PALETTES, {"shade": 0, "finish": "glitter"}),
        ("category", GALLERIES, {"category": "lipliner"}),
    ],
)
def test_a_shops_own_words_are_learnt(catalog, head, skus, correction):
    for sku in skus:
        if catalog.listing(sku).shades:
            catalog.correct(sku, **correction)
    outcome = outcomes(catalog)[head]
    assert outcome.kept and outcome.after < outcome.before - 0.4


def test_a_taste_in_best_images_is_learnt(catalog):
    chosen = [catalog.listing(sku).best_image for sku in GALLERIES]
    for sku in GALLERIES:
        catalog.correct(sku, best_image=min((0, 1), key=chosen.count))
    outcome = outcomes(catalog)["clean"]
    assert outcome.kept and outcome.after < 0.3


def test_the_shades_of_one_product_count_once(catalog, train):
    lighten(catalog, [f"twin-{n}" for n in range(14)])
    assert f"needs {LEAST_PRODUCTS - 1} more products" in train()
    assert catalog.store.model(HEADS) is None


def test_a_photo_that_is_gone_or_changed_teaches_nothing(ingested, tmp_path):
    for name in ("gone", "changed", "same"):
        shutil.copy(ingested / "smear-0.jpg", tmp_path / f"{name}.jpg")
    feed = tmp_path / "feed.csv"
    feed.write_text(
        "sku,title,images\n" + "".join(f"{n},{n} lipstick,{n}.jpg\n" for n in ("gone", "changed", "same"))
    )
    with sw.Catalog(tmp_path / "shop.db") as catalog:
        catalog.ingest(feed)
        lighten(catalog, ["gone", "changed", "same"])
        (tmp_path / "gone.jpg").unlink()
        shutil.copy(ingested / "smear-1.jpg", tmp_path / "changed.jpg")
        result = adapt_extraction(catalog.store)
    assert set(result.skipped) == {"gone", "changed"}
    assert max(outcome.products for outcome in result.heads) == 1


@pytest.mark.parametrize(
    ("gains", "expected"),
    [([1] * 12, True), ([0] * 12, False), ([1] * 2 + [0] * 10, False), ([1] * 6 + [0] * 6, True)],
)
def test_a_gain_must_be_more_than_luck(gains, expected):
    assert is_surely_less(np.zeros(12), np.array(gains, float)) is expected
