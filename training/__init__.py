"""Recipes for the shipped models. Run them from the repository root with `python -m training.NAME`."""
