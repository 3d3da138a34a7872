"""The recipe for the garment describer and the closet model: `python -m training.closet`."""
