"""Clothes in photos: where each garment is, and what it looks like."""
