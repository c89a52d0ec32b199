"""The user's settings and saved games."""
