"""The history's schema. Step N takes a database from version N - 1 to N; a released step is never edited."""

import sqlite3
from collections.abc import Callable
from pathlib import Path

# SQL, or a conversion that is given the folder which holds the history's own settings.
Statement = str | Callable[[sqlite3.Connection, Path], None]

_KEPT_IN_5 = (
    "id, uid, lesson, title, drill, system, seed, marks, started, day, planned, asked, correct, speed, finished,"
    " passed, verdict, position"
)


def _convert_to_5(database: sqlite3.Connection, folder: Path) -> None:
    if database.execute("SELECT 1 FROM old_sessions").fetchone():
        from trainer.history.format_5 import convert  # It loads every kind of drill, which a new history can skip.

        convert(database, folder)


MIGRATIONS: tuple[tuple[Statement, ...], ...] = (
    (
        # The rules and conventions that graded some answers, as JSON.
        """CREATE TABLE tables (
            id INTEGER PRIMARY KEY,
            rules TEXT NOT NULL,
            system TEXT NOT NULL,
            json TEXT NOT NULL UNIQUE
        )""",
        # `started` is Unix time, and `day` the date on the user's calendar then. The tallies repeat the log,
        # and change in the same transaction as it, so that lists of sessions never have to read answers.
        # `position` orders sessions: it is `started`, raised above every earlier one if the clock went back.
        # `cleared` lists the likenesses of lessons whose marks were met as parts of a mixed session.
        """CREATE TABLE sessions (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            uid TEXT NOT NULL UNIQUE,
            lesson TEXT NOT NULL,
            title TEXT NOT NULL,
            drill TEXT NOT NULL,
            system TEXT NOT NULL,
            seed TEXT NOT NULL,
            likeness TEXT NOT NULL,
            marks TEXT NOT NULL,
            started REAL NOT NULL,
            day TEXT NOT NULL,
            planned INTEGER NOT NULL,
            asked INTEGER NOT NULL DEFAULT 0,
            correct INTEGER NOT NULL DEFAULT 0,
            speed REAL NOT NULL DEFAULT 0,
            finished INTEGER NOT NULL DEFAULT 0,
            passed INTEGER NOT NULL DEFAULT 0,
            verdict TEXT NOT NULL DEFAULT '{}',
            position REAL NOT NULL DEFAULT 0,
            cleared TEXT NOT NULL DEFAULT ''
        )""",
        "CREATE INDEX sessions_in_order ON sessions (position)",
        "CREATE INDEX sessions_by_day ON sessions (day, started, asked)",
        "CREATE INDEX sessions_that_cleared ON sessions (cleared) WHERE cleared != ''",
        """CREATE INDEX sessions_by_merit
            ON sessions (lesson, likeness, finished, passed, 1.0 * correct / planned, -speed)""",
        # `elapsed` is seconds into the session by a monotonic clock. `shown` is the question as JSON.
        # `expected` and `given` have no type, so that numbers stay numbers and plays stay words.
        # `skill` is empty for a wrong answer at the table that only followed from some other error.
        # `day` and `position` repeat the session's, so that the latest answers can be found by index.
        """CREATE TABLE answers (
            session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
            number INTEGER NOT NULL,
            elapsed REAL NOT NULL,
            table_id INTEGER NOT NULL REFERENCES tables,
            kind TEXT NOT NULL,
            skill TEXT NOT NULL,
            item TEXT NOT NULL,
            expected,
            given,
            correct INTEGER NOT NULL,
            close_call INTEGER NOT NULL,
            note TEXT NOT NULL,
            cost REAL,
            error REAL,
            seconds REAL NOT NULL,
            pace REAL,
            shown TEXT NOT NULL,
            day TEXT NOT NULL DEFAULT '',
            position REAL NOT NULL DEFAULT 0,
            UNIQUE (session, number)
        )""",
        "CREATE INDEX answers_by_kind ON answers (kind, position)",
        # It holds all that the schedule and the heat map read, so they never touch the wide rows.
        "CREATE INDEX answers_by_item ON answers (skill, item, day, table_id, session, correct, seconds, cost)",
        # A session's answers summed by skill, for the plots. `speed` is their median seconds.
        """CREATE TABLE tallies (
            skill TEXT NOT NULL,
            day TEXT NOT NULL,
            session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
            asked INTEGER NOT NULL,
            correct INTEGER NOT NULL,
            speed REAL NOT NULL,
            PRIMARY KEY (skill, day, session),
            UNIQUE (session, skill)
        ) WITHOUT ROWID""",
        # A table session's rounds, card by card, for its replay.
        """CREATE TABLE rounds (
            session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
            number INTEGER NOT NULL,
            json TEXT NOT NULL,
            UNIQUE (session, number)
        )""",
    ),
    (
        # How hard the session was, as JSON: a table's help and pace, and whether a drill's pace adapted to the user.
        # It is NULL for a session from before this was kept.
        "ALTER TABLE sessions ADD COLUMN conditions TEXT",
        # So that a filter finds its sessions without reading them all.
        "CREATE INDEX sessions_by_lesson ON sessions (lesson)",
        "CREATE INDEX sessions_by_drill ON sessions (drill)",
        "CREATE INDEX sessions_by_system ON sessions (system)",
        # It now holds all that a filter asks of an answer, so the wide rows that are passed over are never read.
        "DROP INDEX answers_by_kind",
        "CREATE INDEX answers_by_kind ON answers (kind, position, session, number, table_id, skill, day)",
        # And this one holds the day, so that bests between two dates are found without reading every session.
        "DROP INDEX sessions_by_merit",
        """CREATE INDEX sessions_by_merit
            ON sessions (lesson, likeness, finished, passed, 1.0 * correct / planned, -speed, id, day)""",
        # The ledger. `cents` is the result. `expected` and `sd` are money, from the game as it was at the time.
        """CREATE TABLE visits (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            day TEXT NOT NULL,
            casino TEXT NOT NULL,
            hours REAL NOT NULL,
            cents INTEGER NOT NULL,
            note TEXT NOT NULL,
            game TEXT NOT NULL,
            expected REAL NOT NULL,
            sd REAL NOT NULL
        )""",
    ),
    (
        # How heavy the tails of a visit's luck are. It is NULL for a visit from before this was kept.
        "ALTER TABLE visits ADD COLUMN kurtosis REAL",
    ),
    (
        # So that no import brings a deleted session back.
        "CREATE TABLE deleted_sessions (uid TEXT PRIMARY KEY)",
        # The roles that the user gave to a sheet's columns, as JSON.
        "CREATE TABLE headers (header TEXT PRIMARY KEY, roles TEXT NOT NULL)",
        # What `ledger undo` takes back. `set_currency` is whether the change also gave the ledger its currency.
        """CREATE TABLE ledger_changes (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            kind TEXT NOT NULL,
            set_currency INTEGER NOT NULL
        )""",
        # Both are 0 for a visit from before they were kept.
        "ALTER TABLE visits ADD COLUMN added_by INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE visits ADD COLUMN is_typed INTEGER NOT NULL DEFAULT 0",
        # Visits that were deleted, or replaced by a correction. `visit` is the id that each had.
        """CREATE TABLE removed_visits (
            visit INTEGER NOT NULL,
            day TEXT NOT NULL,
            casino TEXT NOT NULL,
            hours REAL NOT NULL,
            cents INTEGER NOT NULL,
            note TEXT NOT NULL,
            game TEXT NOT NULL,
            expected REAL NOT NULL,
            sd REAL NOT NULL,
            kurtosis REAL,
            added_by INTEGER NOT NULL,
            is_typed INTEGER NOT NULL,
            removed_by INTEGER NOT NULL,
            is_replaced INTEGER NOT NULL
        )""",
    ),
    (
        # What a lesson asked, and the parts of the game that decided its answers, as JSON.
        "CREATE TABLE variants (id INTEGER PRIMARY KEY, json TEXT NOT NULL UNIQUE)",
        # SQLite could not drop a column before 3.35, so the table is made again. Its ids go on from where they were.
        "CREATE TABLE old_sessions AS SELECT * FROM sessions",
        "UPDATE sqlite_sequence SET name = 'old_sessions' WHERE name = 'sessions'",
        "DROP TABLE sessions",
        # `variant_id` is NULL for a session that is no test.
        """CREATE TABLE sessions (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            uid TEXT NOT NULL UNIQUE,
            lesson TEXT NOT NULL,
            title TEXT NOT NULL,
            drill TEXT NOT NULL,
            system TEXT NOT NULL,
            seed TEXT NOT NULL,
            variant_id INTEGER REFERENCES variants,
            conditions TEXT NOT NULL,
            marks TEXT NOT NULL,
            started REAL NOT NULL,
            day TEXT NOT NULL,
            planned INTEGER NOT NULL,
            asked INTEGER NOT NULL DEFAULT 0,
            correct INTEGER NOT NULL DEFAULT 0,
            speed REAL NOT NULL DEFAULT 0,
            finished INTEGER NOT NULL DEFAULT 0,
            passed INTEGER NOT NULL DEFAULT 0,
            verdict TEXT NOT NULL DEFAULT '{}',
            position REAL NOT NULL DEFAULT 0
        )""",
        "UPDATE sqlite_sequence SET name = 'sessions' WHERE name = 'old_sessions'",
        f"""INSERT INTO sessions ({_KEPT_IN_5}, conditions)
            SELECT {_KEPT_IN_5}, coalesce(conditions, '{{}}') FROM old_sessions""",
        # The lessons whose marks were met as parts of a mixed session, and those that it began to teach.
        """CREATE TABLE cleared_lessons (
            session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
            variant_id INTEGER NOT NULL REFERENCES variants,
            UNIQUE (session, variant_id)
        )""",
        """CREATE TABLE taught_lessons (
            session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
            lesson TEXT NOT NULL,
            UNIQUE (session, lesson)
        )""",
        _convert_to_5,
        "DROP TABLE old_sessions",
        "CREATE INDEX sessions_in_order ON sessions (position)",
        "CREATE INDEX sessions_by_day ON sessions (day, started, asked)",
        "CREATE INDEX sessions_by_lesson ON sessions (lesson)",
        "CREATE INDEX sessions_by_drill ON sessions (drill)",
        "CREATE INDEX sessions_by_system ON sessions (system)",
        """CREATE INDEX sessions_by_merit
            ON sessions (lesson, variant_id, finished, passed, 1.0 * correct / planned, -speed, id, day)""",
    ),
    (
        "ALTER TABLE visits ADD COLUMN expense_cents INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE visits ADD COLUMN tip_cents INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE removed_visits ADD COLUMN expense_cents INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE removed_visits ADD COLUMN tip_cents INTEGER NOT NULL DEFAULT 0",
    ),
)
