"""Sessions and answers as CSV and JSON, written a row at a time so that no history is too big."""

import csv
import io
import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, TextIO

from trainer.history.filters import EVERYTHING, Filter
from trainer.history.queries import stored_games
from trainer.history.sessions import StoredSession, session_starts
from trainer.importing.visits.visit import Visit
from trainer.practice.lessons.questions import Result, answer_to_json
from trainer.storage.folders import profile_name
from trainer.text.cells import needs_apostrophe
from trainer.text.spellings import currency_in_use, json_number

Row = dict[str, Any]
Values = Sequence[Any]

SESSION_FIELDS = (
    "id", "lesson", "title", "drill", "system", "started", "finished", "passed", "asked", "correct", "speed",
    "profile", "out_of",
)  # fmt: skip
VISIT_FIELDS = (
    "id", "date", "casino", "hours", "result", "expected", "sd", "game", "note", "profile", "kurtosis", "currency",
    "expenses", "tips",
)  # fmt: skip
RESULT_FIELDS = ("question", "expected", "given", "correct", "seconds", "cost")
ANSWER_FIELDS = (
    "session", "lesson", "started", "day", "number", "rules", "system", "skill", "kind", "item",
    "expected", "given", "correct", "close_call", "seconds", "pace", "cost", "shown", "profile",
)  # fmt: skip

_CELLS_REMEMBERED = 16_384  # Enough for every time up to 16 seconds, to the millisecond.
_NAMED_BY_USERS = ("lesson", "title", "system", "profile", "casino", "game", "note")


def session_row(session: StoredSession) -> Row:
    row = {name: profile_name() if name == "profile" else getattr(session, name) for name in SESSION_FIELDS}
    return row | {"started": session.started.isoformat(timespec="seconds"), "speed": round(session.speed, 3)}


def visit_row(visit: Visit) -> Row:
    figures = round(visit.hours, 4), json_number(visit.result), round(visit.expected, 2), round(visit.sd, 2)
    values = visit.id, visit.day.isoformat(), visit.casino, *figures, visit.game, visit.note, profile_name()
    kurtosis = None if visit.kurtosis is None else round(visit.kurtosis, 3)
    return dict(zip(VISIT_FIELDS, (*values, kurtosis, currency_in_use(), *map(json_number, visit.costs)), strict=True))


def result_row(result: Result) -> Row:
    answers = answer_to_json(result.question.answer), answer_to_json(result.given)
    values = result.question.describe(), *answers, result.grade.correct, round(result.seconds, 3), result.money_lost
    return dict(zip(RESULT_FIELDS, values, strict=True))


class _Answers:
    """The stored answers as plain tuples, which is quicker over a million rows."""

    def __init__(self, database: sqlite3.Connection, only: Filter) -> None:
        self._database, self._only = database, only
        games = stored_games(database)
        self._games = {id_: (str(game.rules), game.system.id) for id_, game in games.items()}
        self._bets = {id_: float(game.bet) for id_, game in games.items()}

    def by_session(self) -> Iterator[tuple[Values, Iterator[Any]]]:
        """Each session's first four `ANSWER_FIELDS` and its answers, the newest session first.

        An answer is its number, seconds, pace, cost in bets and question, and then what `graded` takes.
        """
        query = (
            "SELECT number, round(seconds * 1000) / 1000, round(pace * 1000) / 1000,"  # Python rounds by way of text.
            " cost, shown, table_id, skill, kind, item, expected, given, correct, close_call"
            f" FROM answers WHERE session = :session AND {self._only.on_rows('answers')} ORDER BY number"
        )
        values, rows = self._only.values, self._database.cursor()
        rows.row_factory = None
        for id_, lesson, started, day in session_starts(self._database, self._only):
            answers = rows.execute(query, values | {"session": id_})
            yield (id_, lesson, started.isoformat(timespec="seconds"), day), answers

    def graded(self, stored: Values) -> Values:
        """The fields from `rules` to `close_call`, which often repeat together."""
        game, *question, correct, close_call = stored
        return *self._games.get(game, ("", "")), *question, bool(correct), bool(close_call)

    def money(self, cost: float | None, game: int) -> float | None:
        return cost and round(cost * self._bets.get(game, 0.0), 4)


def answer_rows(database: sqlite3.Connection, only: Filter = EVERYTHING) -> Iterator[Row]:
    """`shown` is JSON text."""
    profile, stored = profile_name(), _Answers(database, only)
    for session, answers in stored.by_session():
        for number, seconds, pace, cost, shown, *graded in answers:
            values = *session, number, *stored.graded(graded), seconds, pace, stored.money(cost, graded[0]), shown
            yield dict(zip(ANSWER_FIELDS, (*values, profile), strict=True))


def write_answers_csv(file: TextIO, database: sqlite3.Connection, only: Filter) -> None:
    """What `write_csv` makes of `answer_rows`. It is quicker, since `csv` reads each cell a character at a time."""
    write_csv(file, ANSWER_FIELDS, ())
    stored, profile = _Answers(database, only), _cells("profile", [profile_name()])
    remembered = lru_cache(maxsize=_CELLS_REMEMBERED)
    lesson_cell = remembered(lambda lesson: _cells("lesson", [lesson]))
    graded_cells = remembered(lambda graded: _cells("rules", stored.graded(graded)))
    cell = remembered(lambda figure: "" if figure is None else str(figure))
    for (id_, lesson, started, day), answers in stored.by_session():
        start, lines = f"{id_},{lesson_cell(lesson)},{started},{day}", []
        for answer in answers:
            number, seconds, pace, cost, shown, game = answer[:6]
            figures = f"{cell(seconds)},{cell(pace)},{cell(cost and stored.money(cost, game))}"
            escaped = str(shown).replace('"', '""')
            lines.append(f'{start},{number},{graded_cells(answer[5:])},{figures},"{escaped}",{profile}\n')
        file.write("".join(lines))


def _cells(first_field: str, values: Values) -> str:
    """Neighbouring cells of an answer's row, as CSV."""
    line, fields = io.StringIO(), ANSWER_FIELDS[ANSWER_FIELDS.index(first_field) :]
    csv.writer(line, lineterminator="\n").writerow(map(_as_text, fields, values))
    return line.getvalue().removesuffix("\n")


def write_csv(file: TextIO, fields: Sequence[str], rows: Iterable[Row]) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(fields)
    writer.writerows(map(_as_text, row, row.values()) for row in rows)


def _as_text(name: str, value: Any) -> Any:
    """Text that a spreadsheet would run or convert gets a leading apostrophe. Numbers never do."""
    return f"'{value}" if isinstance(value, str) and needs_apostrophe(value, name in _NAMED_BY_USERS) else value


def write_json(file: TextIO, rows: Iterable[Row]) -> None:
    """One array, with a row on each line."""
    before = "["
    for row in rows:
        file.write(f"{before}\n  {json.dumps(row)}")
        before = ","
    file.write("[]\n" if before == "[" else "\n]\n")
