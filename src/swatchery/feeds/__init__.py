"""Shop feeds in and out."""
