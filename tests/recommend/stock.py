"""Catalogs of stated shades, written straight to the store."""

from decimal import Decimal

from swatchery import Catalog, Category, Finish, Format, Origin
from swatchery.store.dossier import Claim, Dossier, Statement


def listing(
    sku, *colors, title="Rouge", category="lipstick", finish="matte", format=None, price=None, **more
):
    stated = {"category": (Category, category), "finish": (Finish, finish), "format": (Format, format)}
    claims = {name: Claim(kind(value), Origin.STATED) for name, (kind, value) in stated.items() if value}
    if price is not None:
        more = {"price": Decimal(str(price)), "currency": "USD", **more}
    return Dossier(sku, feed="", statement=Statement(title, colors=colors, **claims, **more))


def stocked(*listings, db="sqlite://"):
    catalog = Catalog(db, create=True)
    catalog.store.save(listings)
    return catalog


def skus(matches):
    return [match.sku for match in matches]
