"""Sessions and answers as CSV or JSON. They are written to a stream a row at a time, so no history is too big."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TextIO

from trainer.app.scores.filtering import Wanted, read_filter
from trainer.errors import InputError, StorageError
from trainer.history import exports
from trainer.history.damage import or_none
from trainer.history.database import open_history, snapshot
from trainer.history.queries import session_results
from trainer.history.sessions import find_session, list_sessions
from trainer.storage.writing import cause_of, writing


@contextmanager
def _exporting() -> Iterator[None]:
    """So that the stream's faults are not taken for the history's."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise StorageError(f"the export could not be written: {cause_of(error)}") from None


def write_sessions(stream: TextIO, wanted: Wanted, most: int | None, *, as_json: bool) -> None:
    only = read_filter(wanted)
    with open_history() as history, _exporting():
        rows = map(exports.session_row, list_sessions(history, only, most=most))
        if as_json:
            exports.write_json(stream, rows)
        else:
            exports.write_csv(stream, exports.SESSION_FIELDS, rows)


def write_session_csv(stream: TextIO, session_id: int) -> None:
    with open_history() as history, _exporting():
        results = session_results(history, find_session(history, session_id).id)
        exports.write_csv(stream, exports.RESULT_FIELDS, map(exports.result_row, results))


def write_answers(stream: TextIO, wanted: Wanted, *, as_json: bool) -> None:
    only = read_filter(wanted)
    with open_history() as history, snapshot(history), _exporting():
        if as_json:
            rows = exports.answer_rows(history, only)
            exports.write_json(stream, (row | {"shown": or_none(partial(json.loads, row["shown"]))} for row in rows))
        else:
            exports.write_answers_csv(stream, history, only)


def save_answers(path: Path, wanted: Wanted, *, as_json: bool, force: bool) -> None:
    if path.suffix.lower() == ".db":
        raise InputError("an export is CSV or JSON; `cutcard backup` writes a .db file")
    # Without the byte-order mark, Excel reads a CSV file in the system's legacy encoding.
    encoding = "utf-8" if as_json else "utf-8-sig"
    with writing(path, force=force) as draft, draft.open("w", encoding=encoding, newline="") as stream:
        write_answers(stream, wanted, as_json=as_json)
