"""Finding a counting system, shipped or the user's own."""

from pathlib import Path
from typing import Annotated

from trainer.blackjack.counting.systems import System
from trainer.errors import FileError, InputError, quoted, suggestion
from trainer.storage.reading import read_file
from trainer.storage.shelf import read_once, shelf
from trainer.text.models import spelt
from trainer.text.spellings import fold


def read_system(path: Path) -> System:
    return read_file(path, lambda document: System.model_validate({**document, "id": path.stem}))


def all_systems() -> tuple[list[System], list[FileError]]:
    """Every system that loads, and the errors of those that do not."""
    systems, errors = [], []
    for path in shelf("systems").values():
        try:
            systems.append(read_once(read_system, path))
        except FileError as error:
            errors.append(error)
    return systems, errors


def find_system(name: str) -> System:
    """A system by its id (`hi-opt-2`) or its name (`Hi-Opt II`)."""
    paths = shelf("systems")
    for id_, path in paths.items():
        if fold(id_) == fold(name) and path.exists():
            return read_once(read_system, path)
    for system in all_systems()[0]:
        if fold(system.name) == fold(name):
            return system
    raise InputError(f"unknown counting system {quoted(name)}{suggestion(name, paths)}")


SystemId = Annotated[str, spelt(lambda name: find_system(name).id)]
