"""The one image loader."""
