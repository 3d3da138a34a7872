"""A rules file, read and checked. Every mistake is reported with its key."""

import os
import re
import tomllib
from collections.abc import Collection, Iterator
from dataclasses import dataclass, fields
from functools import lru_cache
from pathlib import Path
from typing import Any, get_args, get_origin

import msgspec

from swatchery.color.hexcode import normalize_hex
from swatchery.errors import InputError
from swatchery.recommend.looks import schema
from swatchery.recommend.looks.schema import Occasion, Recipe, Region, listed
from swatchery.recommend.rules import phrases
from swatchery.recommend.texts import words_of

DEFAULT_RULES = Path(__file__).with_name("looks.toml")
UNDERTONES = ("cool", "neutral", "warm", "olive")
_LARGEST_FILE = 1 << 20


@dataclass(frozen=True, slots=True, eq=False)
class Rules:
    lips: dict[str, schema.Lip]
    eyes: dict[str, schema.Eyes]
    creases: dict[str, schema.Crease]
    blushes: dict[str, schema.Shade]
    wearable: schema.Wearables
    matching: schema.Matching
    outfits: dict[str, schema.Family]
    multicolored: schema.Multicolored
    anything: schema.Anything
    cloth: schema.Cloths
    occasions: dict[str, Occasion]
    skin: dict[str, str]
    undertones: dict[str, str]

    def boldness(self, recipe: Recipe) -> int:
        return max(self.eyes[recipe.eyes].boldness, self.lips[recipe.lip].boldness)

    def recipes(self) -> Iterator[tuple[str, Recipe]]:
        """Every look, with its key."""
        lists = {f"outfits.{name}": family.looks for name, family in self.outfits.items()}
        lists |= {"multicolored": self.multicolored.looks, "anything": self.anything.looks}
        for key, looks in lists.items():
            yield from ((f"{key}.looks[{index}]", recipe) for index, recipe in enumerate(looks))

    def pins(self) -> Iterator[tuple[str, str, str | None]]:
        """Each pin's key and SKU, and the section whose kind of product it must be, if any."""
        for section in ("lips", "eyes", "blushes"):
            for name, shade in getattr(self, section).items():
                yield from ((f"{section}.{name}.pin", sku, section) for sku in listed(shade.pin))
        for key, recipe in self.recipes():
            yield from ((f"{key}.pin", sku, None) for sku in listed(recipe.pin))

    def occasion_named(self, text: str) -> str:
        """The occasion that words such as "my sister's wedding" mean. Of two, the one listed first."""
        said = f" {' '.join(words_of(text))} "
        found = {
            phrase: name
            for name, occasion in self.occasions.items()
            for phrase in phrases(f"{name}, {occasion.words}")
            if f" {phrase} " in said or f" {phrase}s " in said
        }
        whole = [
            name
            for phrase, name in found.items()
            if not any(f" {phrase} " in f" {other} " for other in found if other != phrase)
        ]
        if not whole:
            raise InputError(f"{text!r} is not a known occasion; use one of {', '.join(self.occasions)}.")
        return whole[0]


RulesSource = Rules | str | os.PathLike[str] | None


def load_rules(source: RulesSource = None) -> Rules:
    """The rules in a file, as it is now; by default, the model-written ones."""
    if isinstance(source, Rules):
        return source
    path = DEFAULT_RULES if source is None else Path(source).expanduser()
    try:
        with path.open("rb") as file:
            content = file.read(_LARGEST_FILE + 1)
        if len(content) > _LARGEST_FILE:
            raise InputError("it is over 1 MB, too large to be a rules file.")
        return _parsed(content.decode("utf-8-sig"))
    except OSError as error:
        raise InputError(f"Cannot read the rules {str(path)!r}: {error.strerror}. Check the path.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"The rules {str(path)!r} are not UTF-8 text; save them as UTF-8.") from error
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"The rules {str(path)!r} are not valid TOML: {error}.") from error
    except InputError as error:
        raise InputError(f"In the rules {str(path)!r}, {error}") from error


@lru_cache(maxsize=8)
def _parsed(text: str) -> Rules:
    document = tomllib.loads(text)
    kinds = {field.name: field.type for field in fields(Rules)}
    for name in document:
        _known("the section", name, kinds)
    sections: dict[str, Any] = {}
    for name, kind in kinds.items():
        if not document.get(name):
            raise InputError(f"[{name}] is missing or empty; start from `swatchery match --print-rules`.")
        if get_origin(kind) is dict:
            # One at a time, because msgspec leaves a table's keys out of its messages.
            entries = _converted(name, document[name], dict[str, Any]).items()
            sections[name] = {key: _converted(f"{name}.{key}", it, get_args(kind)[1]) for key, it in entries}
        else:
            sections[name] = _converted(name, document[name], kind)
    rules = Rules(**sections)
    _check_colors(rules)
    _check_names(rules)
    return rules


def _converted(key: str, value: object, kind: Any) -> Any:  # noqa: ANN401
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at ")
        inner = place.partition("$")[2].rstrip("`")
        raise InputError(f"{key}{inner}: {problem.rstrip('.')}.") from error


def _check_colors(rules: Rules) -> None:
    colors: dict[str, tuple[str, ...]] = {f"skin.{words}": (color,) for words, color in rules.skin.items()}
    for section in ("lips", "eyes", "creases", "blushes"):
        shades = getattr(rules, section).items()
        colors |= {f"{section}.{name}.colors": listed(shade.colors) for name, shade in shades}
    for key, codes in colors.items():
        if len(codes) not in (1, 3):
            raise InputError(f"{key}: give one colour, or three: for light, medium and deep skin.")
        try:
            for code in codes:
                normalize_hex(code)
        except InputError as error:
            raise InputError(f"{key}: {error}") from error

    regions: dict[str, Region] = {f"outfits.{name}": family for name, family in rules.outfits.items()}
    regions |= {f"wearable.{name}": it for name, it in msgspec.structs.asdict(rules.wearable).items()}
    for name, family in rules.outfits.items():
        regions |= {f"outfits.{name}.also[{index}]": it for index, it in enumerate(family.also)}
    for key, region in regions.items():
        for axis, (low, high) in (("lightness", region.lightness), ("chroma", region.chroma)):
            if low > high:
                raise InputError(f"{key}.{axis}: put the lower number first.")


def _check_names(rules: Rules) -> None:
    for name, lip in rules.lips.items():
        _known(f"lips.{name}.blush:", lip.blush, rules.blushes)
    for name, eyes in rules.eyes.items():
        if eyes.crease is not None:
            _known(f"eyes.{name}.crease:", eyes.crease, rules.creases)
    for name in rules.undertones:
        _known("undertones:", name, UNDERTONES)
    reasons = {"multicolored.why": rules.multicolored.why}
    for key, recipe in rules.recipes():
        _known(f"{key}.eyes:", recipe.eyes, rules.eyes)
        _known(f"{key}.lip:", recipe.lip, rules.lips)
        reasons[f"{key}.why"] = recipe.why
    for key, why in reasons.items():
        for blank in re.findall(r"\{[^}]*\}", why):
            _known(f"{key}:", blank, ["{outfit}"])


def _known(where: str, name: str, names: Collection[str]) -> None:
    if name not in names:
        raise InputError(f"{where} {name!r} is not known; use one of {', '.join(names)}.")
