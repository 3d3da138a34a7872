"""Shades typed on the command line, as `HEX[:FINISH][:COVERAGE][:#SPARKLE]`."""

from dataclasses import dataclass

from swatchery.errors import InputError
from swatchery.material import Material


@dataclass(frozen=True, slots=True)
class Surface:
    """What `--finish`, `--coverage` and `--sparkle` say, for shades that do not say it themselves."""

    finish: str | None = None
    coverage: float | None = None
    sparkle: str | None = None

    def material(self, typed: str, part: str) -> Material:
        """`part` is an argument of `Makeup`, whose usual finish and coverage fill in the rest."""
        from swatchery.tryon.makeup import Makeup

        color, *details = (piece.strip() for piece in typed.split(":"))
        finish, coverage, sparkle = self.finish, self.coverage, self.sparkle
        for detail in details:
            if detail.startswith("#"):
                sparkle = detail
            elif detail[:1].isalpha():
                finish = detail
            else:
                coverage = _fraction(detail)
        usual = getattr(Makeup(**{part: color}), part)  # type: ignore[arg-type]
        usual = usual[0] if isinstance(usual, tuple) else usual
        finish = finish or ("glitter" if sparkle else usual.finish)
        return Material(color, finish, sparkle, usual.coverage if coverage is None else coverage)


def _fraction(text: str) -> float:
    try:
        return float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        raise InputError(f"{text!r} is not a coverage; write a shade like a0123c:gloss:0.6.") from None
