import pytest

from swatchery.feeds import Listing, read_feed


@pytest.mark.parametrize(
    ("name", "kind", "rows", "skus", "priced"),
    [
        ("feeds/brand-sheet.csv", "csv", 52, 52, 52),
        ("feeds/google-merchant.csv", "google-text", 107, 107, 107),
        ("feeds/google-merchant.xml", "google-xml", 107, 107, 107),
        ("feeds/shopify-current.csv", "shopify-csv", 11, 8, 8),
        ("feeds/shopify-older.csv", "shopify-csv", 182, 61, 61),
        ("feeds/shopify-products.json", "shopify-json", 3, 18, 18),
        ("feeds/woocommerce-russian.csv", "woocommerce-csv", 9, 9, 9),
        ("feeds/woocommerce-store-api.json", "woocommerce-json", 18, 108, 108),
        ("shade-tables/foundation_bestsellers_2018.csv", "csv", 621, 621, 0),
        ("shade-tables/foundation_sephora_ulta_2021.csv", "csv", 6805, 6805, 0),
        ("shade-tables/foundation_sephora_ulta_elf_2023.csv", "csv", 4326, 4326, 0),
        ("shade-tables/lips_ovilia.csv", "csv", 287, 287, 0),
        ("shade-tables/lips_sephora.csv", "csv", 2414, 2414, 0),
        ("shade-tables/makeup_api.csv", "csv", 3824, 3824, 0),
        ("reviews/shades.csv", "csv", 5826, 5826, 5826),
        ("makeup/catalog.csv", "shopify-csv", 957, 714, 0),
    ],
)
def test_real_feeds_load_whole(shared_data, name, kind, rows, skus, priced):
    feed = read_feed(shared_data / name)
    items = list(feed)
    listings = [item for item in items if isinstance(item, Listing)]
    assert feed.kind == kind
    assert len({row for item in items for row in item.rows}) == rows
    assert len({listing.sku for listing in listings}) == len(listings) == skus
    assert sum(listing.price is not None for listing in listings) == priced
    assert not any(getattr(item, "is_fault", False) for item in items)
