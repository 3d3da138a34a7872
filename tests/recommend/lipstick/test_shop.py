from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

from swatchery import Catalog, InputError, NotFoundError, StoreError
from swatchery.recommend.lipstick import advisor as advisor_module
from swatchery.recommend.lipstick.shop import Acceptance, ShopAdvisor, ShopperData
from swatchery.store.lipstick import Curator, Entry, Selection
from tests.recommend.lipstick.counter import SURVEY_HEADER, listings, write
from tests.recommend.stock import listing, skus, stocked


@pytest.fixture
def catalog(tmp_path):
    with stocked(*listings(), db=tmp_path / "shop.db") as catalog:
        yield catalog


def reopened(catalog):
    return ShopAdvisor(catalog.store, catalog.shades)


@pytest.fixture
def shop(catalog):
    return reopened(catalog)


def test_feedback_changes_that_shoppers_next_answer_alone(shop, monkeypatch):
    before = shop.recommend(shopper="ann")
    monkeypatch.setattr(advisor_module, "train", None)
    shop.like("ann", "plum-A")
    shop.dislike("ann", before[0].sku)
    after = skus(shop.recommend(shopper="ann"))
    assert after[0].startswith("plum")
    assert not {"plum-A", before[0].sku} & set(after)
    assert shop.recommend(shopper="bea") == shop.recommend() == before
    shop.undo("ann", "plum-A")
    shop.undo("ann", before[0].sku)
    assert shop.recommend(shopper="ann") == before


def test_feedback_on_a_suggestion_keeps_its_request_and_counts_as_live(shop):
    assert shop.acceptance() == Acceptance(0, 0, None)
    first, second, third, *_ = skus(shop.recommend("tan", 30, "nurse", "club", shopper="ann"))
    given = shop.like("ann", first)
    assert (given.skin_tone, given.age, given.profession, given.occasion) == ("tan", 30, "healthcare", "club")
    shop.like("ann", second)
    shop.dislike("ann", third)
    shop.like("ann", "blue-A")
    shop.dislike("bea", first)
    assert shop.acceptance() == Acceptance(2, 1, 2 / 3)


def test_a_shopper_can_be_exported_and_deleted_whole(shop, catalog):
    for name in ("ann", "bea"):
        shop.like(name, shop.recommend(shopper=name)[0].sku)
    other = reopened(catalog)
    assert other.current().stages.crowd.likes.sum() == 2
    data = shop.export("ann")
    assert {row.shopper for row in data.feedback + data.suggestions} == {"ann"}
    assert shop.forget("ann") == 11
    assert shop.export("ann") == ShopperData((), ())
    assert len(shop.export("bea").feedback) == other.current().stages.crowd.likes.sum() == 1


def test_nothing_of_a_forgotten_shopper_stays_in_the_files(shop, tmp_path):
    def is_on_disk(text):
        return any(text.encode() in file.read_bytes() for file in tmp_path.glob("shop.db*"))

    for name in ("ann-4711", "bea-0815"):
        shop.like(name, shop.recommend(profession=f"{name[:3]}ologist", shopper=name)[0].sku)
    assert is_on_disk("annologist")
    shop.forget("ann-4711")
    assert [is_on_disk(text) for text in ("ann-4711", "annologist", "bea-0815")] == [False, False, True]


def test_a_product_from_two_feeds_counts_once():
    shades = {"Poppy": ("#c0182b", "#d0302f"), "Shell": ("#bf8474", "#c99080"), "Fig": ("#5c2a4d", "#6a3555")}
    feeds = {"a": "Acme Velvet", "b": "Velvet"}
    shop = reopened(
        stocked(
            *(
                listing(name + feed, color, title=feeds[feed], brand="Acme", product_id=feed, shade_name=name)
                for name, colors in shades.items()
                for feed, color in zip(feeds, colors, strict=True)
            ),
            listing("other", "#e06c8d", title="Gloss Stick", brand="Acme", shade_name="Poppy"),
        )
    )
    assert sorted(sku[:3] for sku in skus(shop.recommend())) == ["Fig", "Pop", "She", "oth"]
    assert sorted(sku[:3] for sku in skus(shop.recommend(liked=["Poppya"], disliked=["Figb"]))) == [
        "She",
        "oth",
    ]
    assert len(set(shop.current().shelf.line)) == 2
    for sku in ("Figa", "Figb"):
        shop.curate("collection", sku, [sku])
        assert sku in skus(shop.recommend())
        shop.withdraw("collection", sku)


def test_imports_add_only_what_is_new_and_training_is_kept(shop, catalog, tmp_path, monkeypatch):
    ratings = write(
        tmp_path / "r.csv", ["user", "sku", "rating"], *([f"u{n}", "plum-A", 5] for n in range(12))
    )
    assert [shop.import_ratings(ratings).stored for _ in range(2)] == [12, 0]
    assert shop.recommend()[0].sku == "plum-A"
    shop.dislike("u0", "plum-A")
    shop.import_ratings(ratings)
    assert shop.export("u0").feedback[0].verdict == -1

    row = [
        "2021/03/14 10:22:33 AM GMT+5:30",
        "1995-03-15",
        "Dusky",
        "Teacher",
        "A few days a week",
        "College",
    ]
    row += ["Nude;Brown", "Pinks", "Red;Whatever", ""]
    report = shop.import_survey(write(tmp_path / "s.csv", SURVEY_HEADER, row, row))
    assert (report.stored, [(each.rows, each.is_left_out) for each in report.remarks]) == (
        2,
        [((2, 3), False)],
    )
    assert shop.import_survey(write(tmp_path / "s.csv", SURVEY_HEADER, row, row, row)).stored == 1
    response = shop.records.everything()[1][0]
    assert response.choices == {"interview": ("brown", "nude"), "casual": ("pink",), "club": ("red",)}
    assert (response.skin_tone, response.age, response.frequency, response.places) == (
        "tan",
        25,
        "weekly",
        ("office",),
    )
    shop.import_survey(write(tmp_path / "s.csv", SURVEY_HEADER, row), instead=True)
    assert len(shop.records.everything()[1]) == 1

    trained = shop.current().training
    monkeypatch.setattr(advisor_module, "train", None)
    assert reopened(catalog).current().training == trained


def test_artists_picks_are_shown_as_theirs_where_they_fit(shop):
    shop.curate("artist", "House artist", ["blue-A"], note="Be bold", occasions="club", skin_tones=["deep"])
    shop.curate("artist", "House artist", "red-B")
    reasons = {pick.sku: pick.reason for pick in shop.recommend("deep", occasion="club")}
    assert all("picked by house artist" in reasons[sku].lower() for sku in ("blue-A", "red-B"))
    assert "blue-A" not in skus(shop.recommend("fair", occasion="club"))
    assert not {"blue-A", "red-B"} & set(skus(shop.recommend("deep", occasion="office")))
    assert shop.showcases("artist")[0].picks[0].reason == "Picked by House artist: “Be bold”"
    assert skus(shop.showcases("artist", occasion="office")[0].picks) == ["red-B"]
    shop.withdraw("artist", "House artist", ["red-B"])
    assert skus(shop.showcases("artist")[0].picks) == ["blue-A"]
    shop.withdraw("artist", "House artist")
    assert not shop.showcases("artist")


def test_a_collection_ends(shop):
    shop.curate("collection", "Autumn", ["brown-A"], note="Leaves", until=date.today())
    yesterday = date.today() - timedelta(days=1)
    shop.records.revise(Selection(Curator.COLLECTION, "Summer", (Entry("coral-A"),), until=yesterday))
    assert [(each.name, each.note) for each in shop.showcases("collection")] == [("Autumn", "Leaves")]
    assert "in the collection “Autumn”" in shop.recommend()[0].reason


def test_it_follows_the_catalog(shop, catalog):
    first = shop.recommend()[0]
    catalog.store.save([listing(first.sku, first.material.color, in_stock=False)])
    assert first.sku not in skus(shop.recommend())


def test_threads_share_it(shop):
    def visit(name):
        shop.like(name, shop.recommend(shopper=name)[0].sku)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(visit, "abcdefgh"))
    assert shop.acceptance().liked == 8


def test_mistakes(shop, tmp_path):
    with pytest.raises(NotFoundError, match="no SKU"):
        shop.like("ann", "nothing")
    with pytest.raises(InputError, match="shopper id"):
        shop.recommend(shopper="")
    with pytest.raises(NotFoundError, match="no published lipstick"):
        shop.curate("artist", "A", ["pale-base"])
    with pytest.raises(NotFoundError, match="no collection"):
        shop.withdraw("collection", "None")
    with Catalog(tmp_path / "typo.db") as missing, pytest.raises(StoreError, match="no catalog"):
        reopened(missing).forget("ann")
    assert not (tmp_path / "typo.db").exists()


def test_a_catalog_with_no_lipstick_says_so():
    for catalog in (stocked(), stocked(listing("base", "#d3a07a", category="foundation"))):
        shop = reopened(catalog)
        assert "No lipstick" in shop.recommend("tan", occasion="club", liked=["base"]).message
        assert not shop.trending()


def test_the_gym_is_no_holiday(shop):
    assert "for a casual day" in shop.recommend(occasion="gym")[0].reason
