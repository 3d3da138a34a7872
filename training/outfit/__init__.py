"""The recipe for the outfit parser; run it with `python -m training.outfit`."""
