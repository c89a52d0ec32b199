"""What the program does around any command or screen. Importing this loads no settings, so that `--help` is quick."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from trainer.storage.folders import (
    DEFAULT_PROFILE,
    PROFILE_VARIABLE,
    cache_folder,
    parse_profile,
    reading_from,
    shipped_folder,
)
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


def parts_folder() -> Path:
    """Where the site's builder keeps what it has fetched."""
    return cache_folder() / "site"


def program_folders() -> tuple[Path, Path]:
    """Those of Cutcard's own code and content."""
    return Path(__file__).parents[1], shipped_folder()


@contextmanager
def as_a_newcomer() -> Iterator[None]:
    """With none of the user's own settings, history or files, for what will be published."""
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder, reading_from(Path(folder)), using_profile(DEFAULT_PROFILE):
        yield
