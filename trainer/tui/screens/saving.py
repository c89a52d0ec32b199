"""Asking where to save a page or a sheet, and saving it."""

from functools import partial
from pathlib import Path

from trainer.app import CutcardError
from trainer.app.saving import TextFile, describe_destination, parse_destination, save_file
from trainer.tui.screens.dialogs import AskScreen
from trainer.tui.shell import Shell


def ask_where_to_save(shell: Shell, file: TextFile) -> None:
    def save(path: Path | None) -> None:
        if not path:
            return
        try:
            shell.notify(save_file(file, path), title="Saved", markup=False)
        except CutcardError as error:
            shell.complain(error)

    shell.push_screen(
        AskScreen("Save as", f"~/{file.name}", partial(parse_destination, file), describe_destination), save
    )
