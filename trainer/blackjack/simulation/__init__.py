"""The compiled simulator. docs/simulation.md gives its model. numba and NumPy are imported only to run it."""
