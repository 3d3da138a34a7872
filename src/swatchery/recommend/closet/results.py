"""What the closet returns."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from swatchery.clothes.describe.attributes import Occasion
from swatchery.clothes.garment import ColorShare, Garment, Slot
from swatchery.material import Vocabulary
from swatchery.recommend.closet.described import DescribedGarment


class Source(Vocabulary):
    OWN = "own"
    FRIEND = "friend"
    SHOP = "shop"
    PHOTO = "photo"


@dataclass(frozen=True, slots=True)
class Piece:
    """A garment, and where it hangs."""

    id: str
    """In the shop, its SKU."""
    name: str
    garment: DescribedGarment
    source: Source = Source.OWN
    corrections: dict[str, str] = field(default_factory=dict)
    palette: tuple[ColorShare, ...] = ()
    shiny: bool = False
    sequinned: bool = False
    link: str | None = None
    image: str | None = None
    price: Decimal | None = None
    currency: str | None = None
    in_stock: bool = True


@dataclass(frozen=True, slots=True)
class Suggestion:
    pieces: tuple[Piece, ...]
    """A one-piece, or a top and a bottom; then any layer over them."""
    score: float
    reasons: tuple[str, ...]

    @property
    def clothes(self) -> tuple[Garment, ...]:
        """As `Catalog.match_garments` takes them, for the outfit's makeup."""
        areas = [2 if piece.garment.slot == Slot.FULL else 1 for piece in self.pieces]
        return tuple(
            Garment(
                piece.garment.slot,
                piece.palette or (ColorShare(piece.garment.swatch, 1),),
                area / sum(areas),
                (0, 0, 1, 1),
                piece.shiny,
                piece.sequinned,
            )
            for piece, area in zip(self.pieces, areas, strict=True)
        )


@dataclass(frozen=True, slots=True)
class Advice:
    """Iterates its outfits, best first."""

    outfits: tuple[Suggestion, ...]
    occasion: Occasion | None
    cold: bool
    missing: tuple[str, ...]
    """What there is none of that suits, such as `dark trousers or a dark skirt to the knee`."""
    notes: tuple[str, ...]
    """The same in sentences, and anything else that a shopper should be told."""

    def __iter__(self) -> Iterator[Suggestion]:
        return iter(self.outfits)

    def __len__(self) -> int:
        return len(self.outfits)

    def __getitem__(self, index: int) -> Suggestion:
        return self.outfits[index]
