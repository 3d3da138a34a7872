"""`python -m swatchery`."""

from swatchery.cli import main

main()
