"""The recipe for the network that describes eyes."""
