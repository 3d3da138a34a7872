import logging

import numpy as np
import pytest

from swatchery.errors import FaceError, InputError, NotFoundError
from swatchery.face.eyes.embed import DIMENSIONS
from swatchery.face.eyes.look import EyeLook, read_eye_look
from swatchery.recommend.creators import index, records
from swatchery.recommend.creators.atlas import draw_map
from swatchery.recommend.creators.library import CreatorLibrary
from swatchery.recommend.creators.results import Tutorial
from swatchery.recommend.creators.samples import add_sample_creators
from swatchery.tryon.render import try_on
from tests.people import HEAD, in_sunglasses, stranger, tilted

SIGNED = "release signed"
SMOKY = Tutorial("Smoky in five minutes", "https://example.com/smoky", ("BLUE",))


@pytest.fixture
def pair(library):
    library.add("Creator One", HEAD, consent=SIGNED, tutorials=[SMOKY], labels="hooded")
    library.add("Creator Two", stranger(), consent=SIGNED, labels=["monolid", "brown"])
    return library


def names(found):
    return [match.creator.name for match in found.matches]


def on_disk(folder):
    return b"".join(path.read_bytes() for path in sorted(folder.glob("shop.db*")) if "shm" not in path.name)


def test_a_selfie_finds_the_nearest_creator_and_their_tutorials(pair):
    found = pair.match(tilted(HEAD, 12))
    assert names(found) == ["Creator One", "Creator Two"]
    assert found.matches[0].creator.tutorials == (SMOKY,)
    assert "similar complexion" in found.matches[0].reason
    assert "complexion" not in found.matches[1].reason
    assert names(pair.match(tilted(stranger(), 12), k=1)) == ["Creator Two"]


def test_traits_filter(pair):
    assert names(pair.match(HEAD, traits="monolid")) == ["Creator Two"]
    assert len(list(pair.records(["monolid", "hooded"]))) == 2
    assert "fewer" in pair.match(HEAD, traits=["monolid", "blue"]).message


def test_nothing_of_a_shopper_is_stored_or_logged(pair, tmp_path, caplog):
    before = on_disk(tmp_path)
    with caplog.at_level(logging.DEBUG):
        pair.match(tilted(HEAD, 5))
        pair.recreate(tilted(HEAD, 5))
    assert on_disk(tmp_path) == before
    assert not [record for record in caplog.records if record.name.startswith("swatchery")]


@pytest.mark.parametrize(
    "consent", [None, "", " - ", "no", "FALSE", "0", "not yet", "signed, then withdrawn"]
)
def test_no_creator_without_consent(library, consent):
    with pytest.raises(InputError, match="consent"):
        library.add("Creator One", HEAD, consent=consent)
    assert not list(library.records())


@pytest.mark.parametrize("consent", ["yes", "No. 42 in the release file", "01/02/2026 by email", "Nov 2026"])
def test_ways_to_record_consent(consent):
    assert records.checked_consent(consent) == consent


def test_adding_again_adds_only_what_is_new(pair):
    renamed = Tutorial("Smoky, again", SMOKY.link)
    media = [HEAD, tilted(HEAD, 8), in_sunglasses()]
    added = pair.add("creator  ONE", media, consent="by email", tutorials=[renamed], labels="round")
    assert (added.is_new, added.record.photos, added.record.labels) == (False, 2, ("hooded", "round"))
    assert added.record.consent == f"{SIGNED}; by email"
    assert added.record.creator.tutorials == (renamed,)
    assert ["Photo 3" in each and "sunglasses" in each for each in added.skipped] == [True]


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"media": in_sunglasses}, FaceError, "sunglasses"),
        ({"media": list}, InputError, "give a photo"),
        ({"link": "javascript:alert(1)"}, InputError, "https://"),
        ({"labels": ["round", "narrow"]}, InputError, "both"),
    ],
)
def test_bad_creators_are_refused(library, arguments, error, words):
    with pytest.raises(error, match=words):
        library.add(
            "Creator One", consent=SIGNED, **arguments | {"media": arguments.get("media", HEAD.copy)()}
        )
    assert not list(library.records())


def test_remove_leaves_no_byte_behind(pair, catalog, tmp_path):
    other = CreatorLibrary(catalog.store, catalog.shades)
    assert len(list(other.records())) == 2
    (file,) = pair.store.files(["creator-one"], eyes=True)
    pair.store.save_tuning(index.packed_tuning(np.eye(DIMENSIONS) * 1.2345), ["creator-one"])
    traces = [b"Creator One", b"example.com", file.creator.vector[:32], file.eyes[0].crops[-64:]]
    traces.append(np.float32([0, 1.2345, 0]).tobytes())
    assert all(trace in on_disk(tmp_path) for trace in traces)
    assert pair.remove("Creator One").tuning_erased
    assert not any(trace in on_disk(tmp_path) for trace in traces)
    assert names(other.match(HEAD)) == ["Creator Two"]
    with pytest.raises(NotFoundError):
        pair.remove("Creator One")


def test_a_new_network_describes_creators_again_and_drops_the_tuning(pair, monkeypatch):
    pair.store.save_tuning(index.packed_tuning(np.eye(DIMENSIONS)[::-1]), ["creator-one"])
    before = {file.creator.vector for file in pair.store.files(["creator-one"])}
    assert pair.index.current().reader.tuning is not None
    for module in (index, records):
        monkeypatch.setattr(module, "model_version", lambda: "upgraded")
    monkeypatch.setattr(records, "embed_person", lambda crops: np.eye(DIMENSIONS)[len(list(crops))])
    table = index.CreatorIndex(pair.store).current()
    assert table.reader.tuning is None
    assert table.vectors.argmax(1).tolist() == [1, 1]
    assert {file.creator.vector for file in pair.store.files(["creator-one"])} != before


def test_a_look_finds_shades_a_palette_and_tutorials(pair):
    photo = try_on(HEAD, eyeshadow="#3f6fb0")
    blue = Tutorial("Blue", "https://example.com/blue", look=read_eye_look(photo))
    gold = Tutorial(
        "Gold", "https://example.com/gold", look=EyeLook("#d9a441", "#a57a3a", "#6b4a20", 1, True)
    )
    pair.add(
        "Creator Two", tutorials=[gold, blue, Tutorial("Palette", "https://example.com/sea", ("SEA", "GONE"))]
    )
    found = pair.recreate(tilted(photo, 5), 5)
    assert {match.sku for match in found.lid} == {"BLUE", "SEA"}
    assert [match.sku for match in found.palette] == ["SEA"] * 3
    titles = [match.tutorial.title for match in found.tutorials]
    assert titles[0] == "Blue"
    assert "Palette" in titles
    assert "Gold" not in titles
    assert "Blue" not in [match.tutorial.title for match in pair.recreate(photo, traits="hooded").tutorials]


def test_samples_are_marked_and_come_after_real_creators(library):
    assert "no creators" in library.match(HEAD).message
    samples = add_sample_creators(library)
    assert add_sample_creators(library) == samples
    assert all(each.sample and each.name.startswith("Sample") for each in samples)
    assert {each.traits.lid.value for each in samples} == {"hooded", "monolid", "creased"}
    library.add("Creator Two", stranger(), consent=SIGNED)
    assert names(library.match(HEAD, 9))[0] == "Creator Two"


@pytest.mark.parametrize("limit", [1, 5])
def test_the_map_shows_each_creator_once(library, limit):
    with pytest.raises(NotFoundError):
        draw_map(library)
    add_sample_creators(library)
    assert (draw_map(library, limit) != 247).any(-1).sum() == pytest.approx(limit * 72 * 178, rel=0.01)
