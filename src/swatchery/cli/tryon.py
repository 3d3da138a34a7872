"""`swatchery tryon`."""

from contextlib import closing, suppress
from itertools import count, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from swatchery.cli import styling
from swatchery.cli.hexes import Surface
from swatchery.cli.options import AsJson, MaybeDb
from swatchery.cli.output import clean, print_json, progress, show, table
from swatchery.cli.swatch import swatch
from swatchery.errors import FaceError, InputError
from swatchery.material import Material
from swatchery.tryon.makeup import MOST_EYE_SHADES, Makeup, Style

if TYPE_CHECKING:
    from swatchery.face.complexion import Complexion
    from swatchery.face.find import Which

_VIDEOS = {".mp4", ".m4v", ".mov", ".mkv", ".avi", ".webm", ".mpg", ".mpeg", ".3gp", ".wmv", ".mts", ".ogv"}
_PHOTOGRAPHS = {".jpg", ".jpeg", ".heic", ".heif"}
_SINGLES = ("foundation", "blush", "liner", "lipstick", "gloss")
_FRAMES_SEARCHED, _EVERY = 300, 15
"""Where in a video to look for the face whose skin tone a look is matched to."""

Hex = Annotated[str | None, typer.Option(metavar="HEX", help="A hex shade.")]


def tryon(
    source: Annotated[
        Path, typer.Argument(metavar="PHOTO_OR_VIDEO", help="A face. The file is never changed.")
    ],
    skus: Annotated[
        list[str] | None, typer.Option("--sku", metavar="SKU", help="A catalog product; repeatable.")
    ] = None,
    shades: styling.Shades = None,
    lipstick: Annotated[
        str | None, typer.Option("--lipstick", "--hex", metavar="HEX", help="A hex shade.")
    ] = None,
    gloss: Hex = None,
    liner: Hex = None,
    eyeshadow: Annotated[
        list[str] | None, typer.Option(metavar="HEX", help="Hex shades; repeatable.")
    ] = None,
    blush: Hex = None,
    foundation: Hex = None,
    finish: styling.InFinish = None,
    coverage: styling.Coverage = None,
    sparkle: styling.Sparkle = None,
    outfit: Annotated[
        Path | None, typer.Option(metavar="PHOTO", help="Wear a look matched to this outfit.")
    ] = None,
    number: Annotated[
        int | None, typer.Option("--look", min=1, metavar="N", help="Which look; by default the first.")
    ] = None,
    occasion: styling.Occasion = None,
    skin_tone: styling.SkinTone = None,
    rules: styling.Rules = None,
    style: Annotated[str | None, typer.Option(metavar="NAME", help=f"Eyeshadow: {', '.join(Style)}.")] = None,
    eye_shades: Annotated[
        int,
        typer.Option(min=1, max=MOST_EYE_SHADES, metavar="N", help="The most shades to take from a palette."),
    ] = MOST_EYE_SHADES,
    face: styling.Face = "main",
    side_by_side: Annotated[bool, typer.Option("--side-by-side", help="Before and after.")] = False,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", "--out", metavar="FILE", help="By default a new file, NAME-tryon."),
    ] = None,
    db: MaybeDb = None,
    as_json: AsJson = False,
) -> None:
    """Try makeup on a photo or a video: by SKU, by hex, or a whole look matched to an outfit.

    A hex shade may carry its own finish, coverage and sparkle, as in a0123c:glitter:0.8:#ffd700.
    """
    surface = Surface(finish, coverage, sparkle)
    singles = zip(_SINGLES, (foundation, blush, liner, lipstick, gloss), strict=True)
    typed: dict[str, Any] = {part: surface.material(code, part) for part, code in singles if code is not None}
    if eyeshadow:
        typed["eyeshadow"] = [surface.material(code, "eyeshadow") for code in ",".join(eyeshadow).split(",")]
    for is_astray, mistake in (
        (
            not (typed or skus or outfit),
            "Give something to wear: --sku, --outfit, or a hex such as --lipstick a0123c.",
        ),
        (not typed and surface != Surface(), "--finish, --coverage and --sparkle go with a hex shade."),
        (
            not outfit and (number or occasion or skin_tone),
            "--look, --occasion and --skin-tone go with --outfit.",
        ),
        (shades and not skus, "--shade goes with a palette's --sku."),
    ):
        if is_astray:
            raise InputError(mistake)
    which, target = styling.which_face(face), _target(source, output, outfit, skin_tone)

    makeup, look, notes = Makeup(), None, []
    if skus or outfit:
        with styling.open_catalog(db, "--sku" if skus else "--outfit") as catalog:
            if outfit:
                number, skin = number or 1, skin_tone or _complexion(source, which)
                looks = catalog.match_outfit(
                    outfit, max(number, 3), occasion=occasion, skin_tone=skin, rules=rules
                )
                if number > len(looks):
                    raise InputError(f"There is no look {number}. {' '.join(looks.notes)}")
                look, notes = looks[number - 1], list(looks.notes)
            wearing = [*([look] if look else []), *(skus or ())]
            makeup = catalog.makeup(wearing, shades=[shade - 1 for shade in shades or ()])
    stocked = {part: getattr(makeup, part) for part in (*_SINGLES, "eyeshadow")}
    if look and not style and "eyeshadow" not in typed:
        style = makeup.style
    makeup = Makeup(**(stocked | typed), style=style, eye_shades=eye_shades)

    notes += _write(source, target, makeup, which, side_by_side=side_by_side)
    worn = _worn(makeup)
    if as_json:
        style = makeup.style if makeup.eyeshadow else None
        print_json({"output": target, "worn": worn, "style": style, "look": look, "notes": notes})
        return
    rows = table("", "")
    for place, material in worn.items():
        rows.add_row(place, swatch(material))
    is_look_alone = look and not (skus or typed)
    show(
        *(styling.look_lines(look) if look and is_look_alone else [rows]),
        *map(clean, notes),
        f"Wrote {clean(target)}",
    )


def _is_video(path: Path) -> bool:
    return path.suffix.lower() in _VIDEOS


def _target(source: Path, output: Path | None, *others: Path | str | None) -> Path:
    """`output`, unless it is an input; else a name not yet taken, in that folder or the current one."""
    if output and not output.is_dir():
        inputs = (Path(each) for each in (source, *others) if each)
        if output.exists() and any(each.exists() and output.samefile(each) for each in inputs):
            raise InputError(
                f"{str(output)!r} is an input, which is never overwritten; choose another --output."
            )
        return output
    suffix = ".mp4" if _is_video(source) else ".jpg" if source.suffix.lower() in _PHOTOGRAPHS else ".png"
    names = (f"{source.stem}-tryon{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(path for name in names if not (path := (output or Path()) / name).exists())


def _complexion(source: Path, which: "Which") -> "Complexion | None":
    from swatchery.face.complexion import read_complexion
    from swatchery.tryon.video import Video

    if not _is_video(source):
        return read_complexion(source, face=which)
    with closing(Video(source)) as video:
        for frame in islice(video, 0, _FRAMES_SEARCHED, _EVERY):
            with suppress(FaceError):
                return read_complexion(frame, face=which)
    return None


def _write(source: Path, target: Path, makeup: Makeup, which: "Which", *, side_by_side: bool) -> list[str]:
    """Returns what the user should be told."""
    from swatchery.images.save import save_image
    from swatchery.tryon.render import wear
    from swatchery.tryon.video import try_on_video

    if not _is_video(source):
        save_image(wear(source, makeup, face=which, side_by_side=side_by_side), target)
        return []
    with progress("frame") as report:
        video = try_on_video(
            source,
            target,
            makeup,
            face=which,
            side_by_side=side_by_side,
            progress=lambda done, _: report(done),
        )
    notes = (
        [] if video.sound_copied else ["The result is silent; any sound is kept when ffmpeg is on the PATH."]
    )
    if bare := video.frames - video.frames_with_face:
        notes.append(f"The face is not seen in {bare:,} of {video.frames:,} frames, which are left bare.")
    return notes


def _worn(makeup: Makeup) -> dict[str, Material]:
    from swatchery.tryon.styles import choose_eye_shades

    eyes = {f"eyeshadow_{role}": material for role, material in choose_eye_shades(makeup).items()}
    return eyes | {part: material for part in _SINGLES if (material := getattr(makeup, part))}
