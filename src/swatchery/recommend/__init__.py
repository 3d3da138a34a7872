"""Search, dupes and the other recommenders, over an index of the catalog's shades."""
