"""Text, photos, stock and links as feeds write them. An unreadable cell raises InputError."""

import html
import re
import unicodedata
from functools import lru_cache

from selectolax.lexbor import LexborHTMLParser

from swatchery.errors import InputError
from swatchery.feeds.words import WORDS, fold

MAX_DESCRIPTION_CHARACTERS = 100_000
PHOTO_SUFFIXES = ("jpg", "jpeg", "jfif", "png", "webp", "avif", "heic", "heif", "gif", "tif", "tiff", "bmp")

_PLACEHOLDERS = {"-", "--", "–", "—", "n/a", "#n/a", "na", "nan", "null", "none", "tbd", "tbc", "?"}
_UNPRINTABLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff\ud800-\udfff]")
_STYLE_TAG = re.compile(r"</?(?:b|i|u|em|strong|span|small|sup|sub|(br))(?: [^<>]*|/)?>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,10};")
_BLOCK_TAG = re.compile(r"(?=</?(?:p|br|div|li|h\d|td|th|dd|dt|hr|blockquote)\b)", re.IGNORECASE)
# A comma inside a URL or a file's name stays; one before a URL or after a photo's suffix parts two photos.
_BETWEEN_PHOTOS = re.compile(
    r"[|\r\n]|[,; ](?=https?://)|(?<=['\"]),|(?:{})(?: ?[,;]| (?=\S+\.\w+(?: |$)))".format(
        "|".join(rf"(?<=\.{suffix})" for suffix in PHOTO_SUFFIXES)
    ),
    re.IGNORECASE,
)
# How Airtable writes an attachment, `ruby.jpg (https://…)`, and Google Sheets a picture.
_WRAPPED_URL = re.compile(
    r'(?:^|(?<=,))[^,:]{1,255} \((https?://\S+?)\)(?=,|$)|^=IMAGE\("([^"]+)".*', re.IGNORECASE
)
_LINK = re.compile(r"https?://[^\s/]+(/.*)?", re.IGNORECASE)
_STOCK: dict[str, bool] = {
    fold(word): state == "in" for state, words in WORDS["stock"].items() for word in words
}


def stated(text: str) -> str:
    """`text`, unless it only says that there is nothing to say."""
    return "" if text.lower() in _PLACEHOLDERS else text


def one_line(text: str) -> str:
    """Printable text with single spaces, entities such as `&amp;` spelt out, and no `<b>` or the like."""
    if "<" in text:
        text = _STYLE_TAG.sub(lambda tag: " " if tag[1] else "", text)
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    if not text.isprintable():
        text = _UNPRINTABLE.sub("", text)
    return unicodedata.normalize("NFC", " ".join(text.split()))


@lru_cache(maxsize=8)  # a product's shades come one after another
def plain_text(markup: str) -> str:
    markup = _UNPRINTABLE.sub("", markup[:MAX_DESCRIPTION_CHARACTERS])
    if "<" not in markup:
        markup = one_line(markup)  # some exports escape their tags
        if "<" not in markup:
            return markup
    page = LexborHTMLParser(_BLOCK_TAG.sub(" ", markup))
    page.strip_tags(["script", "style"])
    return one_line(page.text())


def read_images(*cells: str) -> tuple[str, ...]:
    images = []
    for cell in filter(None, cells):
        if cell.startswith(("['", '["', "[]")):  # a list that a script printed
            cell = cell.strip("[]")
        if "(" in cell:
            cell = _WRAPPED_URL.sub(lambda wrapped: wrapped[1] or wrapped[2], cell)
        for part in _BETWEEN_PHOTOS.split(cell):
            image = stated(_UNPRINTABLE.sub("", part).strip(" \t\xa0,;'\"").replace("\\,", ","))
            if image.startswith("//"):
                image = "https:" + image
            if image:
                images.append(image if "://" in image else image.replace("\\", "/"))
    return tuple(dict.fromkeys(images))


@lru_cache(maxsize=1024)
def read_stock(text: str) -> bool:
    """A word such as `in stock`, schema.org's address for one, or a count."""
    if count := re.fullmatch(r"(-?)(\d[\d.,\s]*)\+?( in stock| left| units| pcs)?", text, re.IGNORECASE):
        return not count[1] and bool(re.search("[1-9]", count[2]))
    state = _STOCK.get(fold(text.rpartition("/")[2]))
    if state is None:
        raise InputError(
            f"The stock {text[:40]!r} is not understood; write a count, 'in stock' or 'out of stock'."
        )
    return state


def read_link(text: str) -> str:
    link = _UNPRINTABLE.sub("", text)
    if link.startswith(("//", "www.")):
        link = "https://" + link.removeprefix("//")
    if not _LINK.fullmatch(link):
        raise InputError(f"The link {text[:60]!r} is left out; it must start with http:// or https://.")
    return link.replace(" ", "%20")
