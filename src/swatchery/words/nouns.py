"""Which product a text names: one of our categories, or something that the screen stops."""

from dataclasses import dataclass
from functools import cache

from swatchery.material import Category
from swatchery.words.lexicon import BREAKS, HARD_BREAK, Match, Text, rules

Categories = frozenset[Category]
ANY: Categories = frozenset(Category)
LIPS: Categories = frozenset({Category.LIPSTICK, Category.LIPGLOSS, Category.LIPLINER})
ACCESSORIES = ("kit", "storage", "tool")
"""Screen groups that are named after the makeup they hold or apply."""


@dataclass(frozen=True, slots=True)
class Nouns:
    """The product words in the part of a text that names the product."""

    text: Text
    end: int
    """Where the name stops, and the shade's name begins."""
    firm: list[Match]
    """Nouns that are surely makeup."""
    hints: list[Match]
    screened: list[Match]


@cache
def categories(key: str) -> Categories:
    return frozenset(map(Category, key.split()))


def find_nouns(text: Text, *, known_makeup: bool = False) -> Nouns:
    firm, hints, screened = [], [], []
    for match in text.matches("product"):
        if match.kind in ("named", "usual"):
            firm.append(match)
        elif match.kind == "hint":
            hints.append(match)
        elif match.kind:
            screened.append(match)

    # "Blush" is also a colour, so it ends a name only as the first makeup word.
    anchors = [noun for noun in firm if noun.key != "blush"] or firm[:1]
    if anchors and anchors[-1].key == "blush" and hints and hints[0].start < anchors[0].start:
        anchors = anchors if _next(text, hints[0].end, (HARD_BREAK,)) > anchors[0].start else []
    if anchors:
        end = _next(text, anchors[-1].end, BREAKS)
    elif hints or known_makeup:
        sure = [match for match in screened if match.key == "always"]
        end = _next(text, max((found[0].end for found in (hints, sure) if found), default=0), (HARD_BREAK,))
    else:
        end = len(text.words)
    return Nouns(text, end, [m for m in firm if m.start < end], [m for m in hints if m.start < end], screened)


def screen(nouns: Nouns, typed: Categories = ANY) -> Match | None:
    """The first word that shows the product to be none of ours. `typed` is what the shop's type allows."""
    return next((match for match in nouns.screened if _stops(match, nouns, typed)), None)


def reason(text: Text, match: Match, place: str) -> str:
    return f"This {rules()['product']['screen'][match.kind]['reason']}: its {place} says {text.quote(match)}."


def narrow(nouns: Nouns, typed: Categories) -> Categories:
    """The categories that a title leaves, of those that the shop's type allows."""
    if len(typed) == 1 and not nouns.firm:
        return typed
    firm = [noun for noun in nouns.firm if noun.key in typed] or nouns.firm
    if len(firm) > 1 and nouns.text.grammar.get(firm[0].end) != "and":
        # Beside another makeup noun, "blush" is a colour; and a named category beats a usual one.
        firm = [noun for noun in firm if noun.key != "blush"] or firm
        firm = [noun for noun in firm if noun.kind == "named"] or firm
    if firm and firm[0].kind == "usual" and nouns.text.grammar.get(firm[0].start - 1) == "and":
        uses = frozenset().union(
            *(categories(noun.key) for noun in firm + nouns.hints)
        )  # "lip and cheek tint"
        return uses & typed or uses
    if firm and not (firm[0].kind == "usual" and firm[0].key == "lipstick"):
        return categories(firm[0].key)

    hinted = [found for hint in nouns.hints if (found := categories(hint.key) & typed)]
    hinted += [categories(noun.key) for noun in firm[:1]]
    if typed <= LIPS or any(found <= LIPS for found in hinted):
        if any(match.kind == "liner" and match.start < nouns.end for match in nouns.screened):
            return categories("lipliner")
        if categories("lipgloss") in hinted:
            return categories("lipgloss")
    if firm:
        return categories(firm[0].key)
    # Hints agree ("rouge" and "lips"), or list the uses of one product ("lip and cheek").
    return (typed.intersection(*hinted) or frozenset().union(*hinted)) if hinted else typed


def _stops(match: Match, nouns: Nouns, typed: Categories) -> bool:
    text, makeup = nouns.text, nouns.firm + nouns.hints
    after_makeup = any(noun.end == match.start for noun in makeup)
    if match.start >= nouns.end:  # in the shade's name, where nearly any word may stand
        return match.kind in ACCESSORIES and _stops_anywhere(match, nouns)

    if unless := rules()["product"]["screen"][match.kind].get("unless"):
        allowed = categories(" ".join(unless))
        on_lips = match.kind == "liner" and any(categories(hint.key) <= LIPS for hint in nouns.hints)
        return not (nouns.firm or on_lips or typed == allowed or (len(typed) == 1 and typed < allowed))
    if match.kind != "kit" and _is_extra(match, nouns):
        return False
    if match.key == "always":
        return True
    later = next((noun for noun in nouns.firm if noun.start > match.start), None)
    if later and later.key == "blush" and match.kind == "goods" and typed == ANY:
        return text.word(match.end) in BREAKS or match.end == later.start  # "midi dress in blush"
    if later and not any(text.grammar.get(index) == "for" for index in range(match.end, later.start)):
        return after_makeup and match.kind == "kit"
    if match.key == "as_head":
        return True
    if match.kind not in ACCESSORIES and typed != ANY and nouns.firm:
        return False
    return (after_makeup and match.kind in ("kit", "storage")) or _ends_phrase(match, text)


def _stops_anywhere(match: Match, nouns: Nouns) -> bool:
    if match.key != "always":  # "lipstick, gloss and liner set"
        before = [noun for noun in nouns.text.matches("product") if noun.end == match.start]
        return any(noun.kind in ("hint", "liner") for noun in before) and not _is_extra(match, nouns)
    return match.kind == "kit" or (len(nouns.text.clause(match)) <= 3 and not _is_extra(match, nouns))


def _is_extra(match: Match, nouns: Nouns) -> bool:
    """Whether the word is only part of the product: "palette with brush", "lip colour + primer"."""
    text = nouns.text
    if text.follows("with", match):
        return True
    if match.kind in ACCESSORIES:  # "foundation and powder brush" is one brush
        joined = match.key != "always" and text.grammar.get(match.start - 1) == "and"
        return joined and any(noun.end < match.start for noun in nouns.firm + nouns.hints)
    makeup_ends = {noun.end for noun in nouns.firm + nouns.hints}
    if match.start not in makeup_ends and "and" in map(text.grammar.get, (match.start - 1, match.start - 2)):
        return any(noun.end < match.start for noun in nouns.firm)
    return text.grammar.get(match.end) == "and" and any(noun.start > match.end for noun in nouns.firm)


def _ends_phrase(match: Match, text: Text) -> bool:
    word = text.word(match.end)
    role = None if word == "of" else text.grammar.get(match.end)
    return word in BREAKS or word.isdecimal() or role in ("for", "with", "color")


def _next(text: Text, start: int, breaks: tuple[str, ...]) -> int:
    words = text.words
    return next((index for index in range(start, len(words)) if words[index] in breaks), len(words))
