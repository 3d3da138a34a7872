"""Creators and their tutorials, found by eyes and by look."""
