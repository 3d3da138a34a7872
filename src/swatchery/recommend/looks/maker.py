"""The match maker: which of the rules' looks to offer for an outfit."""

from collections.abc import Iterator

from msgspec.structs import replace

from swatchery.errors import InputError, NotFoundError
from swatchery.recommend.filters import Filter
from swatchery.recommend.looks.attire import Attire, Clothes, read_attire
from swatchery.recommend.looks.results import Look, Looks
from swatchery.recommend.looks.rulebook import Rules, RulesSource, load_rules
from swatchery.recommend.looks.schema import Cloth, Occasion, Recipe
from swatchery.recommend.looks.shelf import SECTIONS
from swatchery.recommend.looks.skin import SkinTone, read_skin
from swatchery.recommend.looks.stylist import Stylist
from swatchery.recommend.rank import check_limits
from swatchery.recommend.table import CATEGORIES, ShadeTable
from swatchery.store.store import Store

ENOUGH_LOOKS = 3
"""Stand-ins for the rules' shades are used to reach this many looks, and no further."""


class MatchMaker:
    """Matches from `table`, which holds the shades of `store`. Safe to share between threads."""

    def __init__(self, store: Store, table: ShadeTable, rules: RulesSource = None) -> None:
        self._table, self._rules = table, load_rules(rules)
        _check_pins(self._rules, store, table)

    def match(
        self,
        clothes: Clothes,
        k: int = ENOUGH_LOOKS,
        *,
        occasion: str | None = None,
        skin_tone: "SkinTone | None" = None,
        where: Filter | None = None,
        shiny: bool = False,
        sequinned: bool = False,
    ) -> Looks:
        check_limits(k)
        rules = self._rules
        occasion = rules.occasion_named(occasion) if occasion and occasion.strip() else None
        event = rules.occasions[occasion] if occasion else Occasion()
        skin = read_skin(skin_tone, rules)
        attire = read_attire(clothes, rules, shiny=shiny, sequinned=sequinned)

        stylist = Stylist(self._table, rules, attire, skin, event, where or Filter())
        looks = _choose(stylist, rules, attire, event, k)
        advice = [f"The skin tone may be misread. {skin.advice[0]}"] if skin and skin.advice else []
        return Looks(
            looks=tuple(looks),
            colors=attire.colors,
            outfit="multicoloured" if attire.multicolored else attire.family,
            shiny=attire.shiny,
            sequinned=attire.sequinned,
            occasion=occasion,
            skin_color=skin.color if skin else None,
            notes=(*_shortfalls(looks, k), *advice),
        )


def _choose(stylist: Stylist, rules: Rules, attire: Attire, occasion: Occasion, k: int) -> list[Look]:
    own = _own_recipes(rules, attire, occasion)
    recipes = [it for it in (*own, *rules.anything.looks) if rules.boldness(it) <= occasion.boldest]
    cloth = rules.cloth.sequinned if attire.sequinned else rules.cloth.shiny if attire.shiny else None
    taken: list[Recipe] = []
    looks: list[Look] = []

    def order(recipe: Recipe) -> tuple[bool, float]:
        """The outfit's own looks, then what adds most variety and is nearest to the occasion's boldness."""
        repeats = sum(
            (recipe.kind == it.kind) + (recipe.lip == it.lip) + (recipe.eyes == it.eyes) for it in taken
        )
        misfit = abs(rules.boldness(recipe) - occasion.aim) if occasion.aim else 0
        return recipe not in own, repeats + 0.6 * misfit

    def fill(count: int, cloth: Cloth | None, *, exact: bool) -> None:
        untried = [recipe for recipe in recipes if recipe not in taken]
        while untried and len(looks) < min(count, k):
            recipe = min(untried, key=order)
            untried.remove(recipe)
            look = stylist.fill(recipe, cloth, exact=exact)
            if exact and not look and stylist.is_pinned(recipe):
                look = stylist.fill(recipe, cloth, exact=False)
            if look:
                taken.append(recipe)
                looks.append(look)

    if cloth:
        fill(cloth.looks, cloth, exact=True)
        if cloth.looks and not looks and attire.sequinned:
            fill(1, cloth, exact=False)
    fill(k, None, exact=True)
    fill(ENOUGH_LOOKS, None, exact=False)
    return looks


def _own_recipes(rules: Rules, attire: Attire, occasion: Occasion) -> tuple[Recipe, ...]:
    looks = rules.outfits[attire.family].looks
    if not attire.multicolored:
        return looks
    tonal = [it for it in looks if it.kind == "tonal" and rules.boldness(it) <= occasion.boldest][:1]
    echoes = (
        replace(it, why=f"{rules.multicolored.why} {it.why}".replace("{outfit}", attire.family))
        for it in tonal
    )
    return (*echoes, *rules.multicolored.looks)


def _shortfalls(looks: list[Look], k: int) -> Iterator[str]:
    if not looks:
        yield "The catalog has no suitable eyeshadow, lip colour or blush in stock."
        return
    for part, noun in (("eyeshadow", "eyeshadow"), ("lip", "lip colour"), ("blush", "blush")):
        if not all(getattr(look, part) for look in looks):
            yield f"The catalog has no suitable {noun} in stock, so these looks go without."
    if len(looks) < k:
        found = "is only one distinct look" if len(looks) == 1 else f"are only {len(looks)} distinct looks"
        yield f"There {found} for this outfit among the shades in stock."


def _check_pins(rules: Rules, store: Store, table: ShadeTable) -> None:
    """A product that is sold out or unpublished is no mistake: another takes its place."""
    for key, sku, section in rules.pins():
        try:
            rows = table.rows_of(sku)
            category = (
                CATEGORIES[table.columns.category[rows[0]]] if len(rows) else store.listing(sku).category
            )
        except NotFoundError as error:
            raise InputError(
                f"In the rules, {key}: the catalog has no SKU {sku!r}; correct or remove it."
            ) from error
        allowed = SECTIONS[section] if section else sum(SECTIONS.values(), ())
        if category not in allowed:
            raise InputError(
                f"In the rules, {key}: {sku} is {category or 'of no category'}; pin {' or '.join(allowed)}."
            )
