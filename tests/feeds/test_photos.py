import pytest

from swatchery.errors import FeedError
from swatchery.feeds import read_feed


def test_a_photo_or_a_folder_is_a_listing(tmp_path):
    for name in ("ruby_lipstick.JPG", "notes.txt", ".DS_Store", "acme/blush/1.png", "acme/blush/2.heic"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    feed = read_feed(tmp_path)
    notes, ruby, blush = feed
    assert (feed.kind, feed.folder, notes.is_fault) == ("photo-folder", tmp_path, False)
    assert (ruby.sku, ruby.title, ruby.images) == ("ruby_lipstick", "ruby lipstick", ("ruby_lipstick.JPG",))
    assert (blush.title, blush.images) == ("acme blush", ("acme/blush/1.png", "acme/blush/2.heic"))


def test_a_folder_without_photos(tmp_path):
    with pytest.raises(FeedError, match="no photos"):
        list(read_feed(tmp_path))
