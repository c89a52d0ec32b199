"""What the program does as it starts, before any command or screen."""

from trainer.app.user import current_settings, hold_settings


def open_screens() -> bool:
    """Keep the settings in hand for as long as the screens are up. Returns whether the user has been welcomed."""
    hold_settings(settings := current_settings())
    return settings.welcomed
