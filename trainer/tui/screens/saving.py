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


def ask_to_save(shell: Shell, usual_path: str, content: str, is_ours: object, advice: str) -> None:
    ask_where_to_save(shell, TextFile(usual_path[2:], content))


def ask_to_save_page(shell: Shell, name: str, page: str) -> None:
    ask_where_to_save(shell, TextFile(f"cutcard-{name}.html", page))
