"""How the user wants Cutcard to look."""

from typing import NamedTuple

from trainer.app.user import current_settings


class Appearance(NamedTuple):
    theme: str  # "dark" or "light".
    suits: str  # "symbols" or "letters".


def appearance() -> Appearance:
    settings = current_settings()
    return Appearance(settings.theme, settings.suits)
