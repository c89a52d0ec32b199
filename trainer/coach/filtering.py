"""A filter from names as people type them."""

import sqlite3
from datetime import date

from trainer.history.filters import Filter
from trainer.history.sessions import session_values
from trainer.practice.catalogue.reading import lesson_classes
from trainer.storage.shelf import shelf
from trainer.text.spellings import parse_name


def read_filter(
    database: sqlite3.Connection,
    lesson: str | None = None,
    kind: str | None = None,
    system: str | None = None,
    since: date | None = None,
    until: date | None = None,
) -> Filter:
    """A misspelt name is an error, not an empty list. A lesson or system whose file is gone is still known."""

    def known(text: str | None, column: str, *others: str) -> str:
        if not text:
            return ""
        names = dict.fromkeys([*session_values(database, column), *shelf(f"{column}s"), *others])
        return text if text in names else parse_name(text, names, column)

    drill = parse_name(kind, lesson_classes(), "kind") if kind else ""
    return Filter(known(lesson, "lesson", "today"), drill, known(system, "system"), since, until)
