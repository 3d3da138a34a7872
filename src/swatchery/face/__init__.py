"""Faces in photos and video: where they are, their landmarks and regions, their light and complexion."""
