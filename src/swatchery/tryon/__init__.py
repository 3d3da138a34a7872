"""Makeup on a face in a photo or video, and materials for other try-on engines."""
