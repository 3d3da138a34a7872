"""Draws labelled product photos, for training and for the demo."""

from swatchery.studio.samples import Sample, sample_catalog, samples
from swatchery.studio.shoot import shoot
from swatchery.studio.shot import Kind, Props, Shot
from swatchery.studio.surfaces import surface

__all__ = ["Kind", "Props", "Sample", "Shot", "sample_catalog", "samples", "shoot", "surface"]
