"""Expected failures. Each message names the cause and the next step."""


class SwatcheryError(Exception):
    """Base of every failure that Swatchery expects."""


class InputError(SwatcheryError, ValueError):
    """An argument is out of range or not in its vocabulary."""


class ImageError(SwatcheryError):
    """An image is missing, damaged, too large or not an image."""


class FeedError(SwatcheryError):
    """A feed cannot be read as a whole."""


class DownloadError(SwatcheryError):
    """A URL was refused or could not be fetched."""


class StoreError(SwatcheryError):
    """The database cannot be opened or written."""


class NotFoundError(SwatcheryError, LookupError):
    """The catalog holds nothing by that name."""


class ModelError(SwatcheryError):
    """A model is missing, damaged or cannot be fetched."""


class NoClothesError(SwatcheryError):
    """A photo shows no garment."""


class FaceError(SwatcheryError):
    """A photo shows no face that can be read."""
