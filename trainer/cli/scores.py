"""Reviewing scores."""

import csv
import sys
from collections.abc import Iterable
from typing import Any

import click

from trainer.cli.options import WHOLE, json_option
from trainer.cli.output import grid, look, show, show_json
from trainer.files.spellings import format_duration
from trainer.history.database import open_history
from trainer.history.queries import StoredSession, find_session, list_sessions, session_results
from trainer.practice.questions import Result, answer_to_json

_SESSION_FIELDS = ("id", "lesson", "title", "drill", "started", "finished", "passed", "asked", "correct", "speed")
_ANSWER_FIELDS = ("question", "expected", "given", "correct", "seconds", "cost")


def _session_row(session: StoredSession) -> dict[str, Any]:
    row = {name: getattr(session, name) for name in _SESSION_FIELDS}
    return row | {"started": session.started.isoformat(timespec="seconds")}


def _answer_row(result: Result) -> dict[str, Any]:
    answers = answer_to_json(result.question.answer), answer_to_json(result.given)
    values = result.question.describe(), *answers, result.grade.correct, round(result.seconds, 3), result.money_lost
    return dict(zip(_ANSWER_FIELDS, values, strict=True))


def _write_csv(fields: Iterable[str], rows: Iterable[dict[str, Any]]) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(fields)
    for row in rows:
        # A spreadsheet would run text that starts like a formula.
        writer.writerow(f"'{v}" if isinstance(v, str) and v.startswith(tuple("=+-@\t\r")) else v for v in row.values())


@click.command()
@click.argument("session_id", metavar="[ID]", type=WHOLE, required=False)
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
@json_option
def scores(session_id: int | None, as_csv: bool, as_json: bool) -> None:
    """List your sessions, or one session's answers.

    \b
    Examples:
      cutcard scores
      cutcard scores 12 --csv
    """
    with open_history() as database:
        sessions = list(list_sessions(database)) if session_id is None else [find_session(database, session_id)]
        results = [] if session_id is None else session_results(database, session_id)
    if session_id is None:
        if as_json:
            show_json(list(map(_session_row, sessions)))
        elif as_csv:
            _write_csv(_SESSION_FIELDS, map(_session_row, sessions))
        else:
            rows = (
                (s.id, f"{s.started:%Y-%m-%d %H:%M}", s.lesson, f"{s.correct}/{s.asked}", s.outcome) for s in sessions
            )
            show(grid([">Id", "Started", "Lesson", ">Right", "Result"], rows) if sessions else "No scores yet.")
    elif as_json:
        show_json(_session_row(sessions[0]) | {"answers": list(map(_answer_row, results))})
    elif as_csv:
        _write_csv(_ANSWER_FIELDS, map(_answer_row, results))
    else:
        verdict = look().verdict
        answers = (
            (verdict(r.grade.correct), r.question.describe(), r.expected_text, r.given_text, format_duration(r.seconds))
            for r in results
        )
        show(grid(["", "Question", "Answer", "Given", ">Time"], answers))
