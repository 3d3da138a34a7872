"""The catalog's tables, and the rules that settle each value from what was corrected, stated and measured."""
