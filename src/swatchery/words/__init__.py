"""What a listing's text says about its product."""

from swatchery.words.defaults import default_coverage, default_finish
from swatchery.words.wording import Wording, read_words

__all__ = ["Wording", "default_coverage", "default_finish", "read_words"]
