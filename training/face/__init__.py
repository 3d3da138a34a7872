"""The lip and skin networks behind try-on. See docs/models/face.md for the commands."""
