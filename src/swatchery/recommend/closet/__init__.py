"""What to wear for an occasion, and what goes with a garment, after the Magic Closet of Liu et al. (2012)."""
