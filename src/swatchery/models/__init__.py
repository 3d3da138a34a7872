"""Shipped and downloaded models, and the runtime that runs them."""
