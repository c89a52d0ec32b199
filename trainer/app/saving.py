"""Saving a page or a sheet where the user says. A file that Cutcard did not write is replaced only by force."""

import os
from pathlib import Path
from typing import NamedTuple

from trainer.errors import CutcardError, InputError
from trainer.game.index_files import is_index_csv
from trainer.storage.writing import check_writable, write_text


class TextFile(NamedTuple):
    """`name` is the one to offer. Its ending says what kind of file it is."""

    name: str
    content: str


def _is_page(head: bytes) -> bool:
    return b'<meta name="generator" content="Cutcard">' in head


# For each kind of file: how to know one of our own from its first bytes, and what to do with it.
_KINDS = {
    ".html": (_is_page, "Open {} in a browser to print it."),
    ".csv": (is_index_csv, "Edit {} in a spreadsheet, and paste it back to use it."),
}


def check_page_path(path: Path, *, force: bool = False) -> None:
    """So that a refusal comes before the wait for the page."""
    check_writable(path, force=force, is_ours=_is_page)


def save_file(file: TextFile, path: Path, *, force: bool = False) -> str:
    """Returns what the user can do with it."""
    is_ours, advice = _KINDS[Path(file.name).suffix]
    write_text(path, file.content, force=force, is_ours=is_ours)
    return advice.format(path)


def parse_destination(file: TextFile, text: str) -> Path:
    """A path typed in a dialog, which has no --force."""
    path = Path(os.path.expanduser(text.strip()))  # noqa: PTH111  Path's own raises on ~nobody.
    if not text.strip() or os.path.isdir(path):  # noqa: PTH112  It never raises.
        raise InputError("give the name of a file")
    try:
        check_writable(path, is_ours=_KINDS[Path(file.name).suffix][0])
    except CutcardError as error:
        raise InputError(str(error).replace(", or add --force to replace it", "")) from None
    return path


def describe_destination(path: Path) -> str:
    return f"{'Replaces' if path.exists() else 'Writes'} {path}"
