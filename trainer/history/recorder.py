"""Saving a session as it happens."""

import json
import os
import sqlite3
import time
import uuid
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any

from trainer.errors import StorageError
from trainer.game.game import Game
from trainer.history.database import connect, storage_errors, transaction
from trainer.history.filters import LEARNING
from trainer.history.sessions import variant_id
from trainer.history.syncing import LogSyncer
from trainer.practice.lessons.questions import Result, answer_to_json
from trainer.practice.lessons.scorecard import Scorecard
from trainer.practice.lessons.sessions import Session
from trainer.storage.folders import history_path

# Emptying SQLite's log waits for the disk, and holds up a verdict. This is some 800 answers, so it is nearly always
# left until the session ends. SQLite's own setting comes to a hundred.
_LOG_PAGES = 8000
_DELETED = "this session was deleted from the history, so the rest of it is not saved"


def insert(database: sqlite3.Connection, into: str, row: dict[str, Any]) -> int:
    """Add a row. `into` and the row's keys are the program's own words, never a user's."""
    statement = f"INSERT INTO {into} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    return database.execute(statement, list(row.values())).lastrowid or 0


class Recorder:
    """Commits each answer as it is given. A fault never stops the drill: `problem` says what went wrong, and
    whatever is unsaved is tried again with the next answer. A session with no answer is not stored."""

    def __init__(
        self,
        session: Session,
        *,
        path: Path | None = None,
        started: float | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.session = session
        self.session_id: int | None = None
        self.problem = ""
        self._path = path or history_path()
        self._started = time.time() if started is None else started
        self._uid, self._day = uuid.uuid4().hex, date.fromtimestamp(self._started).isoformat()
        self._clock, self._zero = clock, clock()
        self._database: sqlite3.Connection | None = None
        self._syncer: LogSyncer | None = None
        self._file: os.stat_result | None = None
        self._game: tuple[Game | None, str] = None, ""  # The last that was stored, and its JSON.
        self._elapsed: list[float] = []
        self._by_skill: dict[str, list[Result]] = {}

    def restart_clock(self) -> None:
        """The time spent on the first page is no part of the session."""
        self._zero = self._clock()

    def save(self, scorecard: Scorecard | None = None) -> None:
        """Store the session's new results and, with the scorecard, how it ended."""
        results, elapsed = self.session.results, self._clock() - self._zero
        for result in results[len(self._elapsed) :]:
            self._elapsed.append(elapsed)
            self._by_skill.setdefault(self._skill(result), []).append(result)
        if not results:
            return
        try:
            with storage_errors(self._path):
                session_id = self._commit(scorecard)
                # A restore may have put another file in the history's place, and the answers belong in that one.
                if self._has_moved():
                    session_id = self._commit(scorecard)
        except StorageError as error:
            self.problem = str(error)
            self.close()
        else:
            self.session_id, self.problem = session_id, "" if session_id else _DELETED

    def _commit(self, scorecard: Scorecard | None) -> int | None:
        """The session's id, or None if it has been deleted."""
        if not (self._database and self._syncer) or self._has_moved():
            self.close()
            self._database, self._syncer = connect(self._path), LogSyncer(self._path)
            self._database.execute("PRAGMA synchronous = NORMAL")  # The syncer waits for the disk in its place.
            self._database.execute(f"PRAGMA wal_autocheckpoint = {_LOG_PAGES}")
            self._file = self._path.stat()
        with transaction(self._database):
            if self._database.execute("SELECT 1 FROM deleted_sessions WHERE uid = ?", [self._uid]).fetchone():
                return None
            session_id = self._write(self._database, scorecard)
        self._syncer.sync_soon()
        if scorecard:
            self._syncer.wait()
        return session_id

    def _has_moved(self) -> bool:
        try:
            return not (self._file and os.path.samestat(self._file, self._path.stat()))
        except (FileNotFoundError, NotADirectoryError):
            return True

    def _table_id(self, database: sqlite3.Connection, game: Game) -> int:
        if self._game[0] is not game:  # Writing it out costs more than all the rest of an answer.
            self._game = game, game.model_dump_json()
        if known := database.execute("SELECT id FROM tables WHERE json = ?", [self._game[1]]).fetchone():
            return int(known[0])
        return insert(database, "tables", {"rules": str(game.rules), "system": game.system.id, "json": self._game[1]})

    def close(self) -> None:
        if self._syncer:
            self._syncer.close()
        if self._database:
            self._database.close()
        self._syncer = self._database = None

    def _write(self, database: sqlite3.Connection, scorecard: Scorecard | None) -> int:
        results = self.session.results
        session_id, position, saved, saved_rounds = self._stored_so_far(database)
        for number, result in enumerate(results[saved:], start=saved):
            place = {"session": session_id, "table_id": self._table_id(database, result.game), "position": position}
            insert(database, "answers", self._answer_row(number, result) | place)
        for number, record in enumerate(self.session.rounds[saved_rounds:], start=saved_rounds + 1):
            insert(database, "rounds", {"session": session_id, "number": number, "json": record.to_json()})
        for skill in filter(None, set(map(self._skill, results[saved:]))):
            tally = Scorecard(self._by_skill[skill], 0, finished=False)
            row = skill, self._day, session_id, tally.asked, tally.correct, tally.speed
            database.execute("INSERT OR REPLACE INTO tallies VALUES (?, ?, ?, ?, ?, ?)", row)
        so_far = scorecard or Scorecard(results, self.session.planned, finished=False)
        verdict = json.dumps({"shortfalls": so_far.shortfalls, "notes": so_far.notes})
        figures = so_far.planned, so_far.asked, so_far.correct, so_far.speed, so_far.finished, so_far.passed
        update = "UPDATE sessions SET (planned, asked, correct, speed, finished, passed, verdict)"
        database.execute(f"{update} = (?, ?, ?, ?, ?, ?, ?) WHERE id = ?", [*figures, verdict, session_id])
        # A part that runs over can lose the marks that it had met.
        database.execute("DELETE FROM cleared_lessons WHERE session = ?", [session_id])
        for variant in self.session.cleared():
            insert(database, "cleared_lessons", {"session": session_id, "variant_id": variant_id(database, variant)})
        return session_id

    def _skill(self, result: Result) -> str:
        is_learning = result.is_learning or self.session.is_learning
        return LEARNING if result.skill and is_learning else result.skill

    def _stored_so_far(self, database: sqlite3.Connection) -> tuple[int, float, int, int]:
        """The session's id and position, and how many of its answers and rounds are stored. The history is asked
        each time, since another copy of Cutcard may have restored a backup."""
        query = "SELECT id, position, asked, (SELECT count(*) FROM rounds WHERE session = id) FROM sessions"
        if stored := database.execute(f"{query} WHERE uid = ?", [self._uid]).fetchone():
            return stored[0], stored[1], stored[2], stored[3]
        latest = database.execute("SELECT max(position) FROM sessions").fetchone()[0]
        position = self._started if latest is None else max(self._started, latest + 0.001)
        return insert(database, "sessions", self._session_row(database) | {"position": position}), position, 0, 0

    def _session_row(self, database: sqlite3.Connection) -> dict[str, Any]:
        session = self.session
        return {
            "uid": self._uid,
            "lesson": session.lesson_id,
            "title": session.title,
            "drill": session.drill,
            "system": session.results[0].game.system.id,
            "seed": str(session.seed),
            "variant_id": variant_id(database, session.variant) if session.variant else None,
            "marks": session.marks.model_dump_json(),
            "conditions": session.conditions.model_dump_json(exclude_defaults=True),
            "started": self._started,
            "day": self._day,
            "planned": session.planned,
        }

    def _answer_row(self, number: int, result: Result) -> dict[str, Any]:
        question, grade = result.question, result.grade
        return {
            "number": number + 1,
            "day": self._day,
            "elapsed": self._elapsed[number],
            "kind": question.kind,
            "skill": self._skill(result),
            "item": question.item,
            "expected": answer_to_json(question.answer),
            "given": answer_to_json(result.given),
            "correct": grade.correct,
            "close_call": grade.close_call,
            "note": grade.note,
            "cost": grade.cost,
            "error": grade.error,
            "seconds": result.seconds,
            "pace": result.pace,
            "shown": question.model_dump_json(exclude_none=True),
        }
