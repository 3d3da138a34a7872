"""Makeup colour, finish and format from product photos, and discovery built on them."""
