"""A photo of a garment in, its attributes out."""
