"""Lipstick advice for a complexion, age, profession and occasion, which learns from feedback."""
