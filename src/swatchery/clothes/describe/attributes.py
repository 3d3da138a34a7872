"""The words that describe a garment. The models' weights follow the order of these lists."""

from swatchery.clothes.garment import Slot
from swatchery.errors import InputError
from swatchery.material import Vocabulary


class GarmentCategory(Vocabulary):
    T_SHIRT = "t-shirt"
    POLO = "polo"
    SHIRT = "shirt"
    BLOUSE = "blouse"
    TOP = "top"
    TANK_TOP = "tank-top"
    TUNIC = "tunic"
    KURTA = "kurta"
    SWEATER = "sweater"
    CARDIGAN = "cardigan"
    SWEATSHIRT = "sweatshirt"
    VEST = "vest"
    BLAZER = "blazer"
    SUIT = "suit"
    JACKET = "jacket"
    COAT = "coat"
    TROUSERS = "trousers"
    JEANS = "jeans"
    SHORTS = "shorts"
    SKIRT = "skirt"
    LEGGINGS = "leggings"
    CAPRIS = "capris"
    TRACK_PANTS = "track-pants"
    DRESS = "dress"
    JUMPSUIT = "jumpsuit"
    SAREE = "saree"
    KURTA_SET = "kurta-set"
    KAFTAN = "kaftan"

    @classmethod
    def _missing_(cls, value: object) -> Vocabulary:
        wanted = "".join(filter(str.isalnum, str(value).lower()))
        return next((name for name in cls if name.replace("-", "") == wanted), None) or super()._missing_(
            value
        )

    @property
    def slot(self) -> Slot:
        place = list(GarmentCategory).index
        if place(self) < place(GarmentCategory.TROUSERS):
            return Slot.UPPER
        return Slot.LOWER if place(self) < place(GarmentCategory.DRESS) else Slot.FULL


class GarmentColor(Vocabulary):
    RED = "red"
    ORANGE = "orange"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    PURPLE = "purple"
    PINK = "pink"
    BROWN = "brown"
    BEIGE = "beige"
    BLACK = "black"
    WHITE = "white"
    GREY = "grey"
    MULTI = "multi"

    @classmethod
    def _missing_(cls, value: object) -> Vocabulary:
        return cls.GREY if str(value).strip().lower() == "gray" else super()._missing_(value)


class Pattern(Vocabulary):
    SOLID = "solid"
    STRIPED = "striped"
    PLAID = "plaid"
    DOTTED = "dotted"
    FLORAL = "floral"
    PRINTED = "printed"


class Fabric(Vocabulary):
    COTTON = "cotton"
    JERSEY = "jersey"
    KNIT = "knit"
    DENIM = "denim"
    WOOL = "wool"
    SILK = "silk"
    CHIFFON = "chiffon"
    LEATHER = "leather"
    SYNTHETIC = "synthetic"


class Neckline(Vocabulary):
    ROUND = "round"
    V = "v"
    COLLAR = "collar"
    HIGH = "high"
    HOOD = "hood"
    STRAPS = "straps"
    STRAPLESS = "strapless"


class Sleeve(Vocabulary):
    SLEEVELESS = "sleeveless"
    SHORT = "short"
    LONG = "long"


class Length(Vocabulary):
    """A top: cropped, to the hip, or beyond. Otherwise: above the knee, to the calf, or to the ankle."""

    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"


class Style(Vocabulary):
    """The dress code that a shop would file a garment under."""

    CASUAL = "casual"
    FORMAL = "formal"
    SPORTS = "sports"
    ETHNIC = "ethnic"


class Tone(Vocabulary):
    """What a colour's name leaves out: navy is dark, sky blue light and cobalt bright."""

    DARK = "dark"
    MUTED = "muted"
    LIGHT = "light"
    BRIGHT = "bright"


class Occasion(Vocabulary):
    CASUAL = "casual"
    FORMAL = "formal"
    SPORTS = "sports"
    ETHNIC = "ethnic"
    WEDDING = "wedding"
    FUNERAL = "funeral"
    CONFERENCE = "conference"
    DATING = "dating"
    SCHOOL = "school"
    PARTY = "party"
    TRAVEL = "travel"
    WORK = "work"


ATTRIBUTES: dict[str, type[Vocabulary]] = {
    "category": GarmentCategory,
    "color": GarmentColor,
    "pattern": Pattern,
    "material": Fabric,
    "neckline": Neckline,
    "sleeve": Sleeve,
    "length": Length,
    "style": Style,
    "tone": Tone,
}
VALUES = [(name, value) for name, vocabulary in ATTRIBUTES.items() for value in vocabulary]
"""Every attribute's values in one row, as a garment's beliefs are laid out."""
SPANS = {
    name: slice(start := VALUES.index((name, next(iter(vocabulary)))), start + len(vocabulary))
    for name, vocabulary in ATTRIBUTES.items()
}
ABOVE_THE_WAIST = ("neckline", "sleeve")
"""A bottom has neither."""


def value_named(attribute: str, value: str) -> tuple[str, Vocabulary]:
    """One of `VALUES`, from words as someone typed them."""
    name = attribute.strip().lower().replace("colour", "color")
    if name not in ATTRIBUTES:
        raise InputError(f"{attribute!r} is not an attribute; use one of {', '.join(ATTRIBUTES)}.")
    try:
        return name, ATTRIBUTES[name](value)
    except InputError:
        raise InputError(
            f"{value!r} is not a known {name}; use one of {', '.join(ATTRIBUTES[name])}."
        ) from None
