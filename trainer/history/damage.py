"""Stored records that cannot be read. Each costs only itself: it is left out, and the user is told."""

import json
import sqlite3
import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, TypeVar

from trainer.errors import CutcardWarning, StorageError

T = TypeVar("T")


def or_none(read: Callable[[], T]) -> T | None:
    """What `read` makes of a stored record, or None with a warning if that record is damaged."""
    try:
        return read()
    except (ValueError, TypeError, KeyError, AttributeError, ArithmeticError, RecursionError, StorageError):
        words = "A damaged record in your history, or one from a newer Cutcard, was left out."
        warnings.warn(f"{words} `cutcard backup` lists them.", CutcardWarning, stacklevel=1)
        return None


def readable(read: Callable[[Any], T], records: Iterable[Any]) -> Iterator[T]:
    """What `read` makes of each record that is not damaged."""
    return filter(None, (or_none(partial(read, record)) for record in records))


def damaged_records(database: sqlite3.Connection) -> Iterator[str]:
    """Each one in words. Every record is read, so this takes a while in a long history."""
    from trainer.game.game import Game
    from trainer.practice.kinds.registry import question_class
    from trainer.practice.lessons.felt import RoundRecord

    def read_question(kind: str, shown: str) -> object:
        return question_class(kind).from_stored(shown)

    checks: list[tuple[str, str, Callable[..., object]]] = [
        ("the game numbered {0}", "SELECT id, 0, json FROM tables", Game.from_stored),
        ("the summary of session {0}", "SELECT id, 0, verdict FROM sessions", lambda text: json.loads(text).keys()),
        ("round {1} of session {0}", "SELECT session, number, json FROM rounds", RoundRecord.from_json),
        ("answer {1} of session {0}", "SELECT session, number, kind, shown FROM answers", read_question),
    ]
    with warnings.catch_warnings(action="ignore", category=CutcardWarning):
        for words, query, read in checks:
            for owner, number, *stored in database.execute(query):
                if or_none(partial(read, *stored)) is None:
                    yield words.format(owner, number)
