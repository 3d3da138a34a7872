"""Garments in the terminal and as JSON."""

from collections.abc import Iterable
from dataclasses import fields
from typing import TYPE_CHECKING, Any

from swatchery.cli.output import clean, table
from swatchery.cli.swatch import patch
from swatchery.material import Material

if TYPE_CHECKING:
    from rich.table import Table
    from rich.text import Text

    from swatchery.recommend.closet.results import Piece

_SHOWN = ("slot", "material", "neckline", "sleeve", "length", "style")
_SURE = 0.6


def plain(piece: "Piece") -> dict[str, Any]:
    """The piece's fields and its garment's, side by side."""
    return {
        field.name: getattr(part, field.name)
        for part in (piece, piece.garment)
        for field in fields(part)
        if field.name not in ("garment", "reading")
    }


def label(piece: "Piece") -> "Text":
    text = patch(Material(piece.garment.swatch))
    named = "" if piece.name == piece.garment.name else f" ({piece.garment.name})"
    return text.append(f"{' ' if text else ''}{clean(piece.name)}{named}")


def listing(pieces: Iterable["Piece"]) -> "Table":
    """A guess is marked with a question mark."""
    rows = table("Id", "Garment", *(name.capitalize() for name in _SHOWN))
    rows.columns[0].no_wrap = True
    for piece in pieces:
        garment, sure = piece.garment, piece.garment.confidence
        doubt = "?" * (min(sure["category"], sure["color"], sure["pattern"]) < _SURE)
        cells = (f"{getattr(garment, name) or ''}{'?' * (sure.get(name, 1) < _SURE)}" for name in _SHOWN)
        rows.add_row(
            clean(piece.id), label(piece).append(doubt + " (sold out)" * (not piece.in_stock)), *cells
        )
    return rows
