"""Shipped and downloaded models, and the runtime that runs them."""

from pathlib import Path

SHIPPED = Path(__file__).parent / "weights"
