"""Asking about the user's table, and telling them what a change does to it."""
