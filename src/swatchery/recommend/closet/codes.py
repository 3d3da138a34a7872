"""A dress-code file, read and checked."""

import os
import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np

from swatchery.clothes.describe.attributes import ATTRIBUTES, VALUES, GarmentCategory, Occasion, value_named
from swatchery.clothes.describe.dye import Array
from swatchery.clothes.garment import Slot
from swatchery.errors import InputError, NoClothesError
from swatchery.recommend.rules import phrases
from swatchery.recommend.texts import words_of

DEFAULT_CODES = Path(__file__).with_name("dress_codes.toml")
CodesSource = str | os.PathLike[str] | None
_LARGEST_FILE = 1 << 20
_Weight = Annotated[float, msgspec.Meta(ge=-20, le=20)]
_Listed = dict[str, list[str] | str]


class _Code(msgspec.Struct, forbid_unknown_fields=True):
    base: _Weight = 0
    needs: dict[str, str] = {}
    never: list[_Listed] = []
    also: list[_Listed] = []
    over: list[str] = []
    weights: dict[str, dict[str, _Weight]] = {}


class _Cold(msgspec.Struct, forbid_unknown_fields=True):
    needs: str = "a coat"
    weights: dict[str, dict[str, _Weight]] = {}


class _Pair(msgspec.Struct, forbid_unknown_fields=True):
    upper: _Listed
    lower: _Listed
    weight: _Weight
    why: str = ""


class _File(msgspec.Struct, forbid_unknown_fields=True):
    layers: list[str]
    cold_below: float
    cold: _Cold
    occasions: dict[str, _Code]
    pairs: list[_Pair] = []
    titles: dict[str, str] = {}


@dataclass(frozen=True, slots=True)
class Condition:
    masks: Array
    """`VALUES` x attributes named: 1 for each value listed."""

    def chance(self, beliefs: Array) -> Array:
        """That every attribute has one of its listed values."""
        return np.asarray((beliefs @ self.masks).prod(axis=-1))


@dataclass(frozen=True, slots=True)
class PairRule:
    upper: Condition
    lower: Condition
    weight: float
    why: str


@dataclass(frozen=True, slots=True, eq=False)
class DressCodes:
    base: Array
    weights: Array
    """`VALUES` x `Occasion`."""
    never: dict[Occasion, list[Condition]]
    also: dict[Occasion, list[Condition]]
    needs: dict[Occasion, dict[Slot, str]]
    over: dict[Occasion, frozenset[GarmentCategory]]
    pairs: list[PairRule]
    layers: frozenset[GarmentCategory]
    cold_below: float
    cold_weights: Array
    cold_needs: str
    titles: dict[str, str]

    def category_in(self, title: str) -> GarmentCategory | None:
        """Raises `NoClothesError` for a title that names something else, such as shoes."""
        text = f" {' '.join(words_of(title))} "
        text = re.split(" (?:with|for) (?=.)", text)[0] + " "
        ends = {
            phrase: text.rfind(f" {phrase} ") + len(phrase) for phrase in self.titles if f" {phrase} " in text
        }
        if not ends:
            return None
        name = self.titles[last := max(ends, key=lambda phrase: (ends[phrase], len(phrase)))]
        if name == "other":
            raise NoClothesError(f"Its title says {last!r}, and the closet holds only garments.")
        return None if name == "any" else GarmentCategory(name)


def load_codes(source: CodesSource = None) -> DressCodes:
    """The default rules, or an edited copy, which is read again when it changes."""
    path = DEFAULT_CODES if source is None else Path(source).expanduser()
    if not path.is_file():
        raise InputError(f"There is no file {path}; make one with `swatchery closet rules --print`.")
    if (facts := path.stat()).st_size > _LARGEST_FILE:
        raise InputError(f"{path} is too large to be a dress-code file; check the path.")
    return _read(path.absolute(), facts.st_mtime_ns, facts.st_size)


@lru_cache(maxsize=8)
def _read(path: Path, *version: int) -> DressCodes:
    try:
        file = msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8-sig")), _File)
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text; save it as UTF-8.") from None
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise InputError(f"{path} is not a valid dress-code file: {error}. Correct that entry.") from None

    @contextmanager
    def at(key: str) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise InputError(f"{path}, {key}: {error}") from None

    with at("occasions"):
        stated = {Occasion(name): code for name, code in file.occasions.items()}
    codes = {occasion: stated.get(occasion, _Code()) for occasion in Occasion}
    weights, never, also, needs, over = [], {}, {}, {}, {}
    for occasion, code in codes.items():
        with at(f"occasions.{occasion}"):
            weights.append(_weights(code.weights))
            never[occasion] = [_condition(listed) for listed in code.never]
            also[occasion] = [_condition(listed) for listed in code.also]
            needs[occasion] = {Slot(slot): words for slot, words in code.needs.items()}
            over[occasion] = frozenset(map(GarmentCategory, code.over))
    with at("pairs"):
        pairs = [PairRule(_condition(it.upper), _condition(it.lower), it.weight, it.why) for it in file.pairs]
    with at("layers"):
        layers = frozenset(map(GarmentCategory, file.layers))
    with at("cold"):
        cold = _weights(file.cold.weights)
    with at("titles"):
        titles = {
            words: name if name in ("any", "other") else GarmentCategory(name)
            for name, said in file.titles.items()
            for words in phrases(said)
        }
    base = np.array([code.base for code in codes.values()], np.float32)
    return DressCodes(
        base,
        np.column_stack(weights),
        never,
        also,
        needs,
        over,
        pairs,
        layers,
        file.cold_below,
        cold,
        file.cold.needs,
        titles,
    )


def _weights(table: Mapping[str, Mapping[str, float]]) -> Array:
    weights = np.zeros(len(VALUES), np.float32)
    for attribute, values in table.items():
        for value, weight in values.items():
            weights[VALUES.index(value_named(attribute, value))] = weight
    return weights


def _condition(listed: _Listed) -> Condition:
    if not listed:
        raise InputError(f"A condition is empty; name one of {', '.join(ATTRIBUTES)}.")
    columns = (
        _weights({name: dict.fromkeys([values] if isinstance(values, str) else values, 1)})
        for name, values in listed.items()
    )
    return Condition(np.column_stack(list(columns)))
