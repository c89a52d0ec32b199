"""Spoken drills, put together from recorded words."""
