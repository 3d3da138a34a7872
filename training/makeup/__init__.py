"""Recipes for the extraction models; docs/models/extraction.md gives the commands."""
