"""Backups and exports for the page, which has no folders: it is handed a file, or hands one in."""

import io
import tempfile
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Literal, TextIO

from trainer.app.calls import Access, page_call
from trainer.app.files.data import merge_backup
from trainer.app.files.reminder import note_backup
from trainer.app.files.transfers import Download
from trainer.app.handles import let_go
from trainer.app.ledger.viewing import write_ledger_csv
from trainer.app.scores.exporting import write_answers, write_sessions
from trainer.app.sheets.questions import Upload
from trainer.errors import CutcardError
from trainer.history import backups
from trainer.text.spellings import counted

_WRITERS: dict[str, Callable[[TextIO], None]] = {
    "answers.csv": lambda stream: write_answers(stream, {}, as_json=False),
    "answers.json": lambda stream: write_answers(stream, {}, as_json=True),
    "sessions.csv": lambda stream: write_sessions(stream, {}, None, as_json=False),
    "ledger.csv": write_ledger_csv,
}


@page_call()
def make_export(name: Literal["answers.csv", "answers.json", "sessions.csv", "ledger.csv"]) -> Download:
    _WRITERS[name](stream := io.StringIO(newline=""))
    # Without the byte-order mark, Excel reads a CSV file in the system's legacy encoding.
    return Download(f"cutcard-{name}", stream.getvalue().encode("utf-8-sig" if name.endswith(".csv") else "utf-8"))


@page_call()
def make_backup() -> Download:
    with tempfile.TemporaryDirectory() as folder:
        backups.back_up(path := Path(folder, f"cutcard-{date.today()}.db"), lists_damage=False)
        note_backup()
        return Download(path.name, path.read_bytes())


@page_call(Access.CHANGES)
def import_backup(upload: Upload, takes_files: bool) -> str:
    """Its sessions and visits are merged in. With `takes_files`, its settings and lessons replace those here."""
    let_go(upload)
    with tempfile.TemporaryDirectory() as folder:
        assert isinstance(upload.content, bytes)
        (path := Path(folder, "backup.db")).write_bytes(upload.content)
        try:
            words = merge_backup(path)
            if takes_files:
                words += f"\nTook {counted(backups.take_files_of(path), 'file')} of settings, games and lessons."
        except CutcardError as error:
            raise CutcardError(str(error).replace(str(path), upload.name)) from None
    return words
