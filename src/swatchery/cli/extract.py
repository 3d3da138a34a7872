"""`swatchery extract`."""

from pathlib import Path
from typing import Annotated

import typer

from swatchery.cli.options import AsJson
from swatchery.cli.output import clean, fail, plural, print_json, show, table
from swatchery.errors import InputError


def extract(
    images: Annotated[list[Path], typer.Argument(help="1 to 20 photos of one listing, in any order.")],
    title: Annotated[str, typer.Option(help="The listing's title.")] = "",
    category: Annotated[str, typer.Option(help="Such as lipstick or eyeshadow. Inferred if left out.")] = "",
    shade_name: Annotated[str, typer.Option(help="The shade's name.")] = "",
    description: Annotated[str, typer.Option(help="The listing's description.")] = "",
    overlay: Annotated[Path | None, typer.Option(help="Draw what was found into this image file.")] = None,
    as_json: AsJson = False,
) -> None:
    """Read one listing's format, and each shade's colour and finish."""
    from swatchery.cli.swatch import swatch
    from swatchery.extract import pipeline
    from swatchery.extract.overlay import draw_overlay
    from swatchery.extract.result import Status
    from swatchery.images.save import save_image

    if overlay and overlay.exists() and any(image.exists() and overlay.samefile(image) for image in images):
        raise InputError(f"The overlay would replace the photo {overlay}; name another file.")
    result = pipeline.extract(images, title, category, shade_name=shade_name, description=description)
    if as_json:
        print_json(result)
    if result.status is Status.FAILED:
        fail(result.reason or "")
    for _, reason in result.skipped_images:
        typer.echo(f"Skipped: {clean(reason)}", err=True)
    if overlay:
        unreadable = dict(result.skipped_images)
        first = next(index for index in range(len(images)) if index not in unreadable)
        save_image(draw_overlay(images[result.best_image or first], result), overlay)
    if as_json:
        return
    if result.best_image is None:
        show(f"{result.status}: {clean(result.reason)}")
        return
    rows = table("", "Shade", "Coverage", "Confidence")
    for number, shade in enumerate(result.shades, 1):
        rows.add_row(
            str(number), swatch(shade.material), f"{shade.material.coverage:.0%}", f"{shade.confidence:.0%}"
        )
    count = plural(len(result.shades), "shade")
    show(f"{result.category}, {result.format}: {count} in {clean(images[result.best_image])}", rows)
