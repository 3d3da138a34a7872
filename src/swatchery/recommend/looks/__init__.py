"""Whole looks: matched to an outfit by the rules in looks.toml, and turned into makeup to try on."""
