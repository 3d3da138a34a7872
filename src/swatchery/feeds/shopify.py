"""Shopify's product CSV, and its JSON: products.json, the Admin API's, and the theme API's."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from swatchery.feeds.cells import one_line, read_images
from swatchery.feeds.columns import Columns
from swatchery.feeds.documents import Document, objects_in, text_of
from swatchery.feeds.entry import Entry, Role
from swatchery.feeds.listing import SkippedRows
from swatchery.feeds.table import Row


def is_table(columns: Columns) -> bool:
    fields = columns.positions.keys()
    variant_columns = any(heading.lower().startswith("variant ") for heading in columns.header)
    return "product_id" in fields and (variant_columns or bool(fields & {"option_value", "gallery"}))


def row_entries(row: Row) -> Iterator[Entry | SkippedRows]:
    """A row may hold any of three things: the product's text, a variant, and a photo of the gallery."""
    entry = Entry.from_row(row)
    entry.product_id = (entry.product_id or entry.title).lower()  # as Shopify's importer does
    if not entry.product_id:
        yield SkippedRows(entry.rows, "The row has no handle or title, so it belongs to no product.")
        return
    values = row.all("option_value")
    is_variant = any((entry.sku, entry.price, entry.images, entry.hex, *values))
    gallery = read_images(*row.all("gallery"))
    if entry.title or gallery or not is_variant:
        names = row.all("option_name")
        for place, link in enumerate(row.all("option_link")[: len(names)]):
            names[place] = "color" if link.endswith("color-pattern") else names[place]
        product = replace(entry, role=Role.PRODUCT, images=gallery, option_names=tuple(names))
        product.published = row["status"].lower() not in ("draft", "archived")
        product.published &= row["published"].lower() != "false"
        if is_variant:  # these cells are the first variant's, and no default for the others
            product.price = product.stock = product.hex = product.shade_name = ""
            product.finish = product.finish if "metafields" in row.columns.heading("finish") else ""
        if ";" not in row["color_family"]:
            product.take_color(one_line(row["color_family"]))
        yield product
    if is_variant:
        entry.option_values = tuple(values)
        untracked = "tracker" in row.columns.positions and not row["tracker"]
        if untracked or row["oversell"].lower() in ("continue", "true"):
            entry.stock = "in stock"
        yield entry


def is_item(item: Document) -> bool:
    return "handle" in item and isinstance(item.get("variants"), list)


def item_entries(number: int, item: Document) -> Iterator[Entry]:
    handle = one_line(text_of(item.get("handle")) or text_of(item.get("id")))
    url = text_of(item.get("url"))
    options = item.get("options")
    yield Entry(
        (number,),
        Role.PRODUCT,
        product_id=handle,
        title=one_line(text_of(item.get("title"))),
        brand=one_line(text_of(item.get("vendor"))),
        product_type=one_line(text_of(item.get("product_type") or item.get("type"))),
        description=text_of(item.get("body_html") or item.get("description")),
        images=read_images(text_of(item.get("images"))),
        link="" if url.startswith("/") else url,  # the theme API leaves out the shop's address
        published=item.get("status") not in ("draft", "archived"),
        option_names=tuple(map(text_of, options)) if isinstance(options, list) else (),
    )
    gallery = [
        (image, text_of(image.get("id")), text_of(image.get("variant_ids")).split())
        for image in objects_in(item.get("images"))
    ]
    for variant in objects_in(item.get("variants")):
        variant_id, own_image_id = text_of(variant.get("id")), text_of(variant.get("image_id")) or None
        tied = [
            text_of(image)
            for image, image_id, variant_ids in gallery
            if variant_id in variant_ids or image_id == own_image_id
        ]
        values = tuple(text_of(variant.get(f"option{place}")) for place in (1, 2, 3))
        yield Entry(
            (number,),
            product_id=handle,
            variant_id=variant_id,
            sku=one_line(text_of(variant.get("sku"))),
            option_values=values if any(values) else (text_of(variant.get("title")),),
            images=read_images(text_of(variant.get("featured_image")), *tied),
            price=_price(variant.get("price")),
            currency=text_of(variant.get("price_currency")),
            stock=_stock(variant),
        )


def _price(price: object) -> str:
    """The theme API counts in whole cents, whatever the currency; the others write a string."""
    return str(Decimal(price).scaleb(-2)) if isinstance(price, int) else text_of(price)


def _stock(variant: Document) -> str:
    if "available" in variant:
        return text_of(variant["available"])
    untracked = "inventory_management" in variant and not variant["inventory_management"]
    if untracked or variant.get("inventory_policy") == "continue":
        return "in stock"
    return text_of(variant.get("inventory_quantity"))
