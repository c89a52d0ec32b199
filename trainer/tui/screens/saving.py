"""Asking where to save a page or a sheet, and saving it."""

import os
from pathlib import Path

from trainer.display.pages import is_page
from trainer.errors import CutcardError, InputError
from trainer.storage.writing import Recognise, check_writable, write_text
from trainer.tui.screens.dialogs import AskScreen
from trainer.tui.shell import Shell


def ask_to_save(shell: Shell, usual_path: str, content: str, is_ours: Recognise, advice: str) -> None:
    """`advice` is said afterwards, with {} for the path. A file that Cutcard did not write is never replaced."""

    def parse(text: str) -> Path:
        path = Path(os.path.expanduser(text.strip()))  # noqa: PTH111  Path's own raises on ~nobody.
        if not text.strip() or os.path.isdir(path):  # noqa: PTH112  It never raises.
            raise InputError("give the name of a file")
        try:
            check_writable(path, is_ours=is_ours)
        except CutcardError as error:
            raise InputError(str(error).replace(", or add --force to replace it", "")) from None
        return path

    def save(path: Path | None) -> None:
        if not path:
            return
        try:
            write_text(path, content, is_ours=is_ours)
        except CutcardError as error:
            shell.complain(error)
        else:
            shell.notify(advice.format(path), title="Saved", markup=False)

    def describe(path: Path) -> str:
        return f"{'Replaces' if path.exists() else 'Writes'} {path}"

    shell.push_screen(AskScreen("Save as", usual_path, parse, describe), save)


def ask_to_save_page(shell: Shell, name: str, page: str) -> None:
    ask_to_save(shell, f"~/cutcard-{name}.html", page, is_page, "Open {} in a browser to print it.")
