"""Stored records that cannot be read. Each costs only itself: it is left out, and the user is told."""

import json
import sqlite3
import warnings
from collections.abc import Callable, Iterator
from typing import TypeVar

from trainer.errors import CutcardWarning, StorageError

T = TypeVar("T")


def or_none(read: Callable[[], T]) -> T | None:
    """What `read` makes of a stored record, or None with a warning if that record is damaged."""
    try:
        return read()
    except (ValueError, TypeError, KeyError, AttributeError, ArithmeticError, RecursionError, StorageError):
        words = (
            "A damaged record in your history, or one from a newer Cutcard, was left out. `cutcard backup` lists them."
        )
        warnings.warn(words, CutcardWarning, stacklevel=1)
        return None


def damaged_records(database: sqlite3.Connection) -> Iterator[str]:
    """Each one in words. Every record is read, so this takes a while in a long history."""
    from trainer.game.game import Game
    from trainer.practice.kinds.registry import question_class
    from trainer.practice.lessons.felt import RoundRecord

    checks: list[tuple[str, str, Callable[..., object]]] = [
        ("the game numbered {0}", "SELECT id, 0, json FROM tables", Game.from_stored),
        ("the summary of session {0}", "SELECT id, 0, verdict FROM sessions", lambda text: json.loads(text).keys()),
        ("round {1} of session {0}", "SELECT session, number, json FROM rounds", RoundRecord.from_json),
        (
            "answer {1} of session {0}",
            "SELECT session, number, kind, shown FROM answers",
            lambda kind, shown: question_class(kind).from_stored(shown),
        ),
    ]
    with warnings.catch_warnings(action="ignore", category=CutcardWarning):
        for words, query, read in checks:
            for owner, number, *stored in database.execute(query):
                if or_none(lambda: read(*stored)) is None:  # noqa: B023  It is called at once.
                    yield words.format(owner, number)
