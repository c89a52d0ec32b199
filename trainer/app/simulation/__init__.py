"""The simulator: a game played perfectly, a suggested ramp, adopting it, comparing games, and trips."""
