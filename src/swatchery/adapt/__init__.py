"""Learns from a shop's own corrections."""
