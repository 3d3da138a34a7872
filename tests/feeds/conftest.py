import json

import pytest

from swatchery.feeds import Listing, read_feed


@pytest.fixture
def save(tmp_path):
    """Write text, bytes or a JSON value to a file, and give its path."""

    def save(content, name="feed.csv"):
        if not isinstance(content, str | bytes):
            content = json.dumps(content, indent=1)
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def read(save):
    """The listings of a feed with this content."""

    def read(content, mapping=None):
        return [item for item in read_feed(save(content), mapping=mapping) if isinstance(item, Listing)]

    return read
