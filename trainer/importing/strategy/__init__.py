"""Charts, index lists and ramps."""
