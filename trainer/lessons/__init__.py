"""The catalogue of lessons."""
