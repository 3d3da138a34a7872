"""Scores extraction against a labelled set."""
