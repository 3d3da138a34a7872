"""Feed in, photos read, catalog written."""
