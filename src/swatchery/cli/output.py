"""Results to stdout; errors and progress to stderr. A shop's text is never markup or an escape code."""

import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, NoReturn

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table

# Control characters, marks that reorder text, and halves of surrogate pairs.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# JSON allows these raw, but terminals obey them, and some programs take them for line ends.
_UNSAFE_IN_JSON = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_LOG_SECONDS = 10


def clean(text: object) -> str:
    """Anyone's text, as one line that is safe to show in a terminal."""
    return _UNSAFE.sub(" ", str(text))


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def console(*, stderr: bool = False) -> "Console":
    """It reads no markup, so style with `rich.text.Text`. When piped, it neither colours nor wraps."""
    from rich.console import Console

    width = None if (sys.stderr if stderr else sys.stdout).isatty() else 1000
    return Console(stderr=stderr, width=width, markup=False, highlight=False, emoji=False)


def table(*headings: str) -> "Table":
    from rich.table import Column, Table

    columns = (Column(heading, overflow="fold") for heading in headings)
    return Table(*columns, box=None, pad_edge=False, header_style="dim", show_header=any(headings))


def show(*things: Any) -> None:  # noqa: ANN401
    """Print text or Rich renderables, each on its own line."""
    screen = console()
    with screen.capture() as captured:
        for thing in things:
            screen.print(thing)
    text = "".join(line.rstrip() + "\n" for line in captured.get().splitlines())
    encoding = sys.stdout.encoding or "utf-8"
    sys.stdout.write(text.encode(encoding, "replace").decode(encoding))


def print_json(value: object) -> None:
    """Dataclasses, enums, decimals, paths and NumPy values, as indented JSON."""
    import msgspec

    encoder = msgspec.json.Encoder(
        decimal_format="number", enc_hook=lambda item: item.tolist() if hasattr(item, "tolist") else str(item)
    )
    print_json_lines([msgspec.json.format(encoder.encode(value)).decode()])


def print_json_lines(lines: Iterable[str]) -> None:
    """Always as UTF-8, whatever the locale."""
    sys.stdout.flush()
    with suppress(BrokenPipeError):
        for line in lines:
            safe = _UNSAFE_IN_JSON.sub(lambda match: f"\\u{ord(match[0]):04x}", line)
            sys.stdout.buffer.write(safe.encode() + b"\n")


def fail(message: str) -> NoReturn:
    print("Error:", "\n".join(map(clean, message.splitlines())), file=sys.stderr)
    sys.exit(1)


@contextmanager
def progress(noun: str) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the count so far: a live line on a terminal, a few lines in a log."""
    started = time.monotonic()
    logged = 0.0

    def line(count: int) -> str:
        return f"{plural(count, noun)} done, {count / max(time.monotonic() - started, 1e-3):,.0f} a second"

    def log(count: int) -> None:
        nonlocal logged
        if count and (not logged or time.monotonic() - logged >= _LOG_SECONDS):
            logged = time.monotonic()
            print(line(count), file=sys.stderr, flush=True)

    if not sys.stderr.isatty():
        yield log
        return
    with console(stderr=True).status("Starting") as status:
        yield lambda count: status.update(line(count))
