"""Eyes: their standard frame, likeness, traits and makeup. Pixels in, values out."""
