"""The scores dashboard: one screen, with a module for each of its views."""
