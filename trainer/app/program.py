"""What the program does around any command or screen. Importing this loads no settings, so that `--help` is quick."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from trainer.storage.folders import PROFILE_VARIABLE, parse_profile
from trainer.storage.privacy import make_data_private
from trainer.storage.writing import cause_of as cause_of

PROFILE_HELP = f"Use this person's settings and history. Also {PROFILE_VARIABLE}."


def open_program() -> None:
    make_data_private()


@contextmanager
def using_profile(name: str) -> Iterator[None]:
    before = os.environ.get(PROFILE_VARIABLE, "")
    os.environ[PROFILE_VARIABLE] = parse_profile(name)
    try:
        yield
    finally:
        os.environ[PROFILE_VARIABLE] = before


def open_screens() -> bool:
    """Keep the settings in hand for as long as the screens are up. Returns whether the user has been welcomed."""
    from trainer.app.user import current_settings, hold_settings

    hold_settings(settings := current_settings())
    return settings.welcomed
