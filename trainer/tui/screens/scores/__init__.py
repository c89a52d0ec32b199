"""The scores dashboard: one screen, with a module for each of its views."""

from trainer.tui.screens.scores.screen import ScoresScreen

__all__ = ["ScoresScreen"]
