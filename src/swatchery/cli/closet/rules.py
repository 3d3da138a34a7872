"""`closet rules`."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from swatchery.cli import styling
from swatchery.cli.closet.options import Rules, opened
from swatchery.cli.options import AsJson, MaybeDb
from swatchery.cli.output import print_json, show, table

_SHOWN, _PAIRS_SHOWN = 5, 12


def rules(
    occasion: styling.Occasion = None,
    picture: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also draw every weight, as a PNG.")
    ] = None,
    print_file: Annotated[
        bool, typer.Option("--print", help="Print the dress codes, to copy and edit.")
    ] = False,
    db: MaybeDb = None,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Show what the model has learnt: occasion to attribute, and attribute to attribute."""
    from swatchery.images.save import save_image
    from swatchery.recommend.closet import learnt
    from swatchery.recommend.closet.codes import DEFAULT_CODES
    from swatchery.recommend.closet.described import default_scorer, occasion_named
    from swatchery.recommend.closet.svm import OCCASIONS

    if print_file:
        typer.echo(DEFAULT_CODES.read_bytes(), nl=False)
        return
    scorer, wanted = default_scorer(rules), occasion_named(occasion)
    if db:
        with opened(db, rules) as closet:
            scorer = closet.scorer()
    if picture:
        save_image(learnt.draw_rules(scorer), picture)
    by_occasion = {it: learnt.occasion_rules(scorer, it) for it in ([wanted] if wanted else OCCASIONS)}
    pairings = learnt.pairing_rules(scorer)
    never = {str(it): learnt.never_rules(scorer, it) for it in by_occasion}
    if as_json:
        weights = [rule for found in by_occasion.values() for rule in found]
        print_json({"occasions": weights, "never": never, "pairs": pairings})
        return

    def words(found: Iterable[learnt.OccasionRule]) -> str:
        shown = islice(found, None if wanted else _SHOWN)
        return ", ".join(
            f"{_named(it.attribute, it.value)} {it.weight:+.1f}{'*' * bool(it.written)}" for it in shown
        )

    occasions, pairs = table("Occasion", "For", "Against"), table("Top", "Bottom", "Weight")
    bans = table("Occasion", "Never*")
    for name, found in by_occasion.items():
        occasions.add_row(
            name,
            words(it for it in found if it.weight >= 0.05),
            words(it for it in found[::-1] if it.weight <= -0.05),
        )
        for place, rule in enumerate(never[name]):
            parts = (_named(attribute, "/".join(values)) for attribute, values in rule.items())
            bans.add_row("" if place else name, " + ".join(parts))
    for it in (*pairings[:_PAIRS_SHOWN], *pairings[-_PAIRS_SHOWN // 2 :]):
        pairs.add_row(
            _named(it.upper_attribute, it.upper), _named(it.lower_attribute, it.lower), f"{it.learnt:+.2f}"
        )
    note = "* From the dress codes, which are model-written until you edit them. The rest is learnt."
    show(occasions, "", bans, note, "", pairs)


def _named(attribute: str, value: str) -> str:
    plain = attribute in ("category", "color", "pattern", "material") or value == "sleeveless"
    return value if plain else f"{value} {attribute}"
