"""Shop feeds in and out."""

from swatchery.feeds.feed import Feed, read_feed
from swatchery.feeds.listing import Listing, SkippedRows
from swatchery.feeds.table import Row, Table, read_table

__all__ = ["Feed", "Listing", "Row", "SkippedRows", "Table", "read_feed", "read_table"]
