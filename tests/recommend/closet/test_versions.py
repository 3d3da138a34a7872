"""What one release stored, opened by a release with other weights."""

import json

import numpy as np
import pytest
from msgspec.structs import replace

from swatchery.adapt.closet_stock import stock_closet
from swatchery.clothes.describe.reading import model_version
from swatchery.errors import StoreError
from swatchery.images.save import encode_image, save_image
from swatchery.ingest.options import Options
from swatchery.recommend.closet.records import Record, Sighting, decode_record
from swatchery.recommend.closet.svm import Model, shipped_model
from swatchery.recommend.closet.wardrobe import MODEL
from tests.garments import CLOTHES, drawn, fill, made, worn


def aged(record):
    return replace(record, seen=replace(record.seen, model="earlier", numbers=b"another layout"))


def test_a_garment_is_read_again_from_its_picture_and_keeps_its_corrections(closet):
    old = aged(Record("a", Sighting.of(made("jumper").reading), "Lucky", corrections={"material": "silk"}))
    closet.tables.add("ann", {"a": (old.json(), encode_image(drawn("t-shirt", "red"), ".jpg"))})
    (piece,) = closet.wardrobe("ann").pieces()
    assert (piece.name, piece.garment.color, piece.garment.material) == ("Lucky", "red", "silk")
    (stored,) = map(decode_record, closet.tables.records("ann"))
    assert (stored.seen.model, stored.corrections) == (model_version(), old.corrections)


@pytest.mark.parametrize("key", CLOTHES)
def test_the_words_alone_describe_a_garment(key):
    reading = made(key).reading
    assert aged(Record(key, Sighting.of(reading))).reading.beliefs == pytest.approx(reading.beliefs)


def test_a_friends_file_from_another_version_is_paired_by_its_words(closet):
    shared = json.loads(fill(closet, "bo", "slacks", "gymshorts", "gown").share())
    for garment in shared["garments"]:
        garment["seen"] |= {"model": "later", "numbers": "AAAA"}
        garment["seen"]["words"] |= {"material": ["velvet", 0.9], "fit": ["slim", 0.8]}
    advice = fill(closet, "ann", "shirt").pair("shirt", "funeral", friend=json.dumps(shared).encode())
    assert worn(advice) == [("shirt", "slacks")]
    assert np.isfinite(advice[0].score)


def test_the_shop_stays_open_and_its_next_stocking_reads_again(closet, tmp_path):
    save_image(drawn("trousers", "blue"), tmp_path / "jeans.png")
    (feed := tmp_path / "feed.csv").write_text("sku,title,image\nJ1,Slim Jeans,jeans.png\n")
    stock_closet(closet, feed, Options(download=False))
    closet.shop.edit("J1", name="Our jeans", length="medium")
    closet.tables.revise(None, "J1", lambda stored: aged(decode_record(stored)).json())
    assert closet.shop.piece("J1").garment.name.endswith("blue jeans")
    stock_closet(closet, feed, Options(download=False))
    assert decode_record(closet.tables.records(None)[0]).seen.is_current
    piece = closet.shop.piece("J1")
    assert (piece.name, piece.garment.length) == ("Our jeans", "medium")


def test_a_damaged_record_is_named(closet):
    closet.tables.add("ann", {"a": ('{"id": "a"}', b"")})
    with pytest.raises(StoreError, match="stored garment is damaged"):
        closet.wardrobe("ann").pieces()


def test_a_trained_model_keeps_what_it_learnt_of_attributes(closet):
    trained = Model(**{name: array + 1 for name, array in shipped_model().arrays().items()})
    for reader, source in ((model_version(), trained), ("earlier", shipped_model())):
        closet.store.save_model(MODEL, trained.to_bytes(reader))
        model = closet.scorer().model
        assert np.array_equal(model.attribute_occasion, trained.attribute_occasion)
        assert np.array_equal(model.crossing, source.crossing)
