"""The history's schema. Step N takes a database from version N - 1 to N; a released step is never edited."""

MIGRATIONS: tuple[tuple[str, ...], ...] = (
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
            verdict TEXT NOT NULL DEFAULT '{}'
        )""",
        """CREATE INDEX sessions_by_merit
            ON sessions (lesson, likeness, finished, passed, 1.0 * correct / planned, -speed)""",
        # `elapsed` is seconds into the session by a monotonic clock. `shown` is the question as JSON.
        # `expected` and `given` have no type, so that numbers stay numbers and plays stay words.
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
            UNIQUE (session, number)
        )""",
        "CREATE INDEX answers_by_kind ON answers (kind)",
        # A table session's rounds, card by card, for its replay.
        """CREATE TABLE rounds (
            session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
            number INTEGER NOT NULL,
            json TEXT NOT NULL,
            UNIQUE (session, number)
        )""",
    ),
)
