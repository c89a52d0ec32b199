"""The user's settings, lessons, systems and index sets, as a backup carries them."""

import sqlite3
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from trainer.errors import InputError, StorageError, quoted
from trainer.settings.saving import settings_path
from trainer.storage.folders import SHELVES, data_folder, history_path, user_files
from trainer.storage.reading import read_limited
from trainer.storage.writing import cause_of, write_atomically
from trainer.text.currencies import USUAL_CURRENCY, parse_currency
from trainer.text.document import Located, read_content

_SETTINGS = "settings.yaml"


class Unpacked(NamedTuple):
    files: int
    kept: Path | None  # The folder that holds the files which were replaced by different ones.


def pack_files(backup: sqlite3.Connection) -> int:
    own = {_SETTINGS: settings_path()} if settings_path().exists() else {}
    for shelf in SHELVES:
        paths = filter(Path.is_file, user_files(data_folder() / shelf))
        own |= {path.relative_to(data_folder()).as_posix(): path for path in paths}
    files = [(name.encode(errors="replace").decode(), path.read_bytes()) for name, path in own.items()]
    with backup:
        backup.execute("CREATE TABLE IF NOT EXISTS files (name TEXT PRIMARY KEY, content BLOB NOT NULL)")
        backup.executemany("INSERT OR REPLACE INTO files VALUES (?, ?)", files)
    return len(files)


def files_in(backup: sqlite3.Connection) -> dict[str, bytes]:
    """A plain history has none."""
    if not backup.execute("SELECT 1 FROM sqlite_master WHERE name = 'files'").fetchone():
        return {}
    return dict(backup.execute("SELECT CAST(name AS TEXT), CAST(content AS BLOB) FROM files").fetchall())


def checked_files(backup: sqlite3.Connection) -> dict[str, bytes]:
    for name in (files := files_in(backup)):
        _place_of(name)
    return files


def take_files(backup: sqlite3.Connection) -> dict[str, bytes]:
    """Take the files out of a copy of a backup, which leaves a plain history."""
    files = checked_files(backup)
    backup.execute("DROP TABLE IF EXISTS files")
    return files


def lay_out_files(files: dict[str, bytes], folder: Path) -> None:
    """In a working folder, as a data folder would hold them. Any that is none of Cutcard's is left out."""
    for name, content in files.items():
        with suppress(InputError):
            _place_of(name)
            write_atomically(folder / name, content)


def packed_currency(database: sqlite3.Connection, schema: str, path: Path) -> str:
    """By the settings in an attached backup, or beside the history at `path`. Blank if there are none to be read."""
    with suppress(sqlite3.OperationalError, InputError, StopIteration):
        if path.is_dir() or path.name == history_path().name:
            content = read_limited((path if path.is_dir() else path.parent) / _SETTINGS)
        else:
            query = f"SELECT CAST(content AS BLOB) FROM {schema}.files WHERE name = ?"
            (content,) = next(database.execute(query, [_SETTINGS]))
        return parse_currency(str(read_content(content, _SETTINGS)[0].get(Located("currency")) or USUAL_CURRENCY))
    return ""


def _place_of(name: str) -> Path:
    """A backup may come from anyone, so it can put a file only where Cutcard's own go."""
    if name == _SETTINGS:
        return settings_path()
    parts = PurePosixPath(name).parts
    is_plain = all(not part.startswith(".") and Path(part).name == part and "\0" not in part for part in parts)
    if len(parts) < 2 or parts[0] not in SHELVES or not is_plain:
        cause = f"the backup holds a file named {quoted(name)}, which is none of Cutcard's"
        raise InputError(f"{cause}; nothing is changed")
    return data_folder().joinpath(*parts)


def unpack_files(files: dict[str, bytes], aside: Path) -> Unpacked:
    """A file that is here already, and differs, is first copied into `aside`."""
    kept = None
    for name, content in files.items():
        path = _place_of(name)
        try:
            if path.exists() and (present := path.read_bytes()) != content:
                write_atomically(aside / name, present)
                kept = aside
            write_atomically(path, content)
        except OSError as error:
            raise StorageError(f"the history was restored, but not {path}: {cause_of(error)}") from None
    return Unpacked(len(files), kept)
