import numpy as np
import pytest

from swatchery.adapt import eyes
from swatchery.face.eyes.embed import DIMENSIONS, model_version
from swatchery.face.eyes.measure import MEASURES
from swatchery.face.eyes.whitening import unit
from swatchery.recommend.creators.library import CreatorLibrary
from swatchery.store.creators import CreatorFile, CreatorRow, EyesRow, insert_files
from tests.recommend.stock import stocked


@pytest.fixture
def library_of(monkeypatch):
    """Creators whose crops are their vectors, and whose photos vary most in a few directions."""
    monkeypatch.setattr(eyes, "sighting_of", lambda row: np.frombuffer(row.crops, np.float32))
    monkeypatch.setattr(eyes, "embed_sighting", lambda vector: vector)

    def make(count, studio):
        rng, catalog, files = np.random.default_rng(0), stocked(), []
        noise, measures = np.where(np.arange(DIMENSIONS) < 4, studio, 0.5), np.ones(MEASURES, "<f4").tobytes()
        for number in map(str, range(count)):
            photos = unit(rng.normal(size=DIMENSIONS) + noise * rng.normal(size=(4, DIMENSIONS)))
            vector = unit(photos.mean(0)).astype("<f2").tobytes()
            row = CreatorRow(
                number, number, None, "yes", "", False, "", False, 4, model_version(), vector, measures
            )
            files.append(CreatorFile(row, [EyesRow(each.tobytes(), measures) for each in photos]))
        with catalog.store.database.writing() as connection:
            insert_files(connection, files)
        return CreatorLibrary(catalog.store, catalog.shades)

    return make


def test_learns_what_varies_in_this_library(library_of):
    library = library_of(30, studio=8)
    shipped = library.index.current().vectors
    assert not eyes.adapt_eyes(library, save=False).saved
    tuning = eyes.adapt_eyes(library)
    assert tuning.saved
    assert tuning.after > tuning.before + 0.05
    assert np.abs(library.index.current().vectors[:, :4]).mean() < 0.5 * np.abs(shipped[:, :4]).mean()
    assert [eyes.restore_shipped_eyes(library) for _ in range(2)] == [True, False]
    assert (library.index.current().vectors == shipped).all()


def test_removing_a_creator_erases_what_learnt_from_them(library_of):
    library = library_of(30, studio=8)
    eyes.adapt_eyes(library)
    assert library.remove("3").tuning_erased
    assert library.index.current().reader.tuning is None
    assert not library.store.save_tuning(b"late", ["2", "3"])


@pytest.mark.parametrize(("count", "studio"), [(5, 8), (30, 0.5)], ids=["too few", "nothing to learn"])
def test_changes_nothing_without_a_gain(library_of, count, studio):
    library = library_of(count, studio)
    assert not eyes.adapt_eyes(library).saved
    assert library.index.current().reader.tuning is None
