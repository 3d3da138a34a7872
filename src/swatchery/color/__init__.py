"""Colour maths: pure functions over arrays of any shape."""
