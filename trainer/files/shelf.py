"""Content by name, shipped or the user's own."""

from pathlib import Path

from trainer.files.folders import data_folder, shipped_folder, yaml_files
from trainer.files.spellings import fold


def shelf(kind: str) -> dict[str, Path]:
    """The files of one kind (`lessons`, `systems`, `indices`) by id. A user's file hides a shipped one."""
    paths = yaml_files(shipped_folder() / kind) + yaml_files(data_folder() / kind)
    return {path.stem: path for path in {fold(path.stem): path for path in paths}.values()}
